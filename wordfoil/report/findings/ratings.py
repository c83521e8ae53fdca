"""How far raters agreed, in a sentence."""

import pandas as pd

from wordfoil.report.document import Document
from wordfoil.wording import listed, number

# Krippendorff's own threshold for drawing even tentative conclusions.
_TENTATIVE = 0.667


def add(document: Document, found: pd.DataFrame) -> None:
    if not (alphas := found["alpha"].dropna()).empty:
        each = listed(f"{number(alpha)} for {name}" for name, alpha in alphas.items())
        told = f"Raters’ agreement (Krippendorff’s α) was {each}."
        if weak := listed(alphas.index[alphas < _TENTATIVE]):
            told += f" For {weak} that is below {_TENTATIVE}, the usual floor for single ratings."
        document.findings.append(told)
