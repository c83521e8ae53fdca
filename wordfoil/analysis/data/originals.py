"""The originals of examples, split into the words that their edits count."""

import pandas as pd

from wordfoil.languages.language import Language
from wordfoil.study.storage.tables.texts import stored_text
from wordfoil.text import Text


def originals_of(examples: pd.DataFrame, language: Language) -> list[Text]:
    """For each example, the half of its original that was edited."""
    columns = examples[["original", "original_context", "boundaries", "side"]]
    return [
        stored_text(text, context, boundaries, side, language)
        for text, context, boundaries, side in columns.itertuples(index=False)
    ]
