"""What a second victim makes of a study's originals and examples."""

from dataclasses import dataclass, replace

import pandas as pd

from wordfoil.analysis.measures import models
from wordfoil.analysis.measures.cache import Measured, Measures
from wordfoil.datasets.labels import is_far_below_chance
from wordfoil.models.victims.victim import input_of
from wordfoil.wording import listed

#: On fewer originals, a low accuracy does not show that a victim's classes are swapped.
_FEWEST_TO_DOUBT = 10


@dataclass(frozen=True)
class SecondAnswers:
    """The rows that the second victim was asked about, with its answers."""

    #: Each says whether that victim is ``right`` on it, and whether the first ``was_right``.
    originals: pd.DataFrame
    #: Each says whether it is ``right`` on the original, and ``fooled`` or ``still_right`` here.
    examples: pd.DataFrame
    measured: Measured


def ask_second_victim(
    measures: Measures, examples: pd.DataFrame, texts: pd.DataFrame, tested: pd.DataFrame
) -> SecondAnswers:
    """Ask about each example and its original, in their order, and then about other originals.

    Those are the ``tested`` ones, each of which says whether the first victim was ``right``.
    """
    settings = measures.study.settings
    labels = settings.task.labels
    known = tested.set_index("text_id")["right"]
    further = known.index.difference(examples["text_id"].tolist())[: settings.report.max_queries]
    originals = texts[texts["text_id"].isin([*examples["text_id"], *further])]
    # No attack goes ahead on a text that its victim gets wrong.
    originals = originals.assign(was_right=~originals["text_id"].isin(known.index[~known]))

    def inputs(rows: pd.DataFrame, *versions: tuple[str, str]) -> list[tuple[str, str | None, str]]:
        return [
            (row[text], None if pd.isna(row[context]) else row[context], labels[row["label"]])
            for row in rows.filter(["label", *sum(versions, ())]).to_dict("records")
            for text, context in versions
        ]

    if not settings.report.second_victim:  # nothing will be asked, so no input is worth making
        examples, originals = examples[:0], originals[:0]
    own = ("text", "context")
    paired = inputs(examples, ("original", "original_context"), own)
    asked = paired + inputs(originals, own)
    sample = [input_of(text, context) for text, context, _ in asked]
    measured = measures.take(models.second_victim(settings, sample), asked)
    right, end = measured.values("right"), len(paired)
    examples = _answered(
        examples,
        right=right[:end:2],
        fooled=measured.values("fooled")[1:end:2],
        still_right=right[1:end:2],
    )
    attacked = examples.drop_duplicates("text_id")["right"]
    if len(attacked) >= _FEWEST_TO_DOUBT and is_far_below_chance(attacked.mean(), len(labels)):
        reason = (
            f"{measured.model} gets only {attacked.sum():,} of {len(attacked):,} originals right, "
            "which is far below guessing, so its classes are probably in another order than the "
            f"study’s. Name them {listed(labels)}, each in its right place: in `id2label` in a "
            "model’s config.json, or in a function’s `labels`."
        )
        nothing = _answered(originals[:0], right=[])
        return SecondAnswers(nothing, examples[:0], replace(measured, shortfall=reason))
    return SecondAnswers(_answered(originals, right=right[end:]), examples, measured)


def _answered(rows: pd.DataFrame, **answers: list[float]) -> pd.DataFrame:
    """The rows that have all of these answers, which become columns of true and false."""
    found = rows.assign(**answers).dropna(subset=list(answers))
    return found.astype(dict.fromkeys(answers, bool))
