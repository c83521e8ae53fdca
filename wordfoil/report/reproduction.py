"""Makes the data of Mozes et al. (2021) into a study, and sets its report beside their paper."""

import json
from pathlib import Path

from wordfoil.datasets.public import MOZES
from wordfoil.errors import WordfoilError
from wordfoil.progress import Progress
from wordfoil.report.composing import write_report
from wordfoil.study.exchange.importing import import_into
from wordfoil.study.folder import is_study, open_study

_MARK = ".reproduction"
_TITLE = "Mozes et al. (2021), reproduced from their data"
_AS_PUBLISHED = {"report.as_published": True}
_PUBLISHED_SUCCESS = {
    "human": ("People", 48.8),
    "genetic": ("Genetic", 38.2),
    "textfooler": ("TextFooler", 99.4),
    "bae": ("BAE-R", 43.0),
    "sememepso": ("SememePSO", 100.0),
}
_PUBLISHED_F = {"attack": 7.87, "success": 18.64, "interaction": 7.29}


def reproduce(folder: Path, measure: bool, progress: Progress) -> Path:
    """Import their study into ``folder``, and return its report's page."""
    if is_study(folder) and not (folder / _MARK).exists():
        raise WordfoilError(f"{folder} holds another study. Choose a new folder.")
    settings = {"title": _TITLE, **_AS_PUBLISHED}
    import_into(folder, MOZES.folder(), "mozes", None, (), settings, progress)
    (folder / _MARK).touch()
    with open_study(folder, _AS_PUBLISHED) as study:
        return write_report(study, measure, progress)


def beside_the_paper(page: Path) -> list[tuple[str, float, float]]:
    """The paper's main figures, each as its name, the published value and the report's value."""
    results = json.loads(page.with_name("results.json").read_bytes())
    attacks, anova = results["attacks"], results["anova"]["naturalness_delta"]
    return [
        *(
            (f"Success, %: {name}", value, round(100 * attacks[key]["success_rate"], 1))
            for key, (name, value) in _PUBLISHED_SUCCESS.items()
        ),
        *(
            (f"Naturalness lost, F: {term}", value, round(anova[term]["F"], 2))
            for term, value in _PUBLISHED_F.items()
        ),
    ]
