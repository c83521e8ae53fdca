"""The sample study, small enough for one person to walk through in five minutes."""

import shutil
from pathlib import Path

from wordfoil.datasets.texts import LabelledText, read_texts
from wordfoil.errors import SettingError
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress
from wordfoil.settings.limits import Limits
from wordfoil.settings.overrides import Overrides, overridden
from wordfoil.study.creation import create_study
from wordfoil.study.design.presets import CLASS, overrides_for
from wordfoil.study.design.settings import Settings
from wordfoil.study.editing.pool import usable
from wordfoil.study.folder import Study
from wordfoil.study.runs import attacking
from wordfoil.study.storage.tables import Original

_SAMPLES = Path(__file__).parents[1] / "samples"
_REVIEWS, _LISTS = _SAMPLES / "reviews.tsv", _SAMPLES / "model-written-substitutes.jsonl"
HELPED = "helped"

_TEXTS_ATTACKED = 6
_SETTINGS = {
    "editor.texts_per_task": [1, 1, 1, 1],
    "editor.min_iterations": 3,
    "editor.practice_pool": 2,
    "rating.texts_per_rater": 5,
    "rating.ratings_per_text": 1,
    "rating.practice": False,
    "rating.attention_checks": 0,
    # Only its own link leads to it.
    f"conditions.{HELPED}": {
        "weight": 0,
        "editor": {"suggestions": "guided", "edits": "phrase", "texts_per_task": [0, 0, 0, 1]},
    },
    "resources.substitutes": _LISTS.name,
    "attacks.budget": 300,
    "attacks.beam.k": 4,
    "attacks.beam.b": 6,
    "attacks.beam.h": 4,
    # One masked LM for both attacks spares a download of 440 MB.
    "attacks.bae.masked_lm": "distilbert/distilroberta-base",
}


def sample_reviews() -> list[LabelledText]:
    return read_texts(_REVIEWS, Limits()).distinct({"negative": 0, "positive": 1})[0]


def demo_settings(overrides: Overrides, for_class: bool = False) -> Settings:
    """The settings of the sample study, or of a class on its texts, after the user's overrides."""
    own = overrides_for(CLASS, (), Settings()) if for_class else _SETTINGS
    settings = overridden(overridden(Settings(), own), overrides)
    if not settings.task.language.is_default:
        raise SettingError(
            "task.language",
            "the sample reviews are in English. For pages in another language, set "
            "task.participants_language. For texts of your own, use wordfoil new.",
        )
    return settings


def create_demo(folder: Path, victim: Victim, settings: Settings | None = None) -> None:
    create_study(folder, sample_reviews(), settings or demo_settings({}), victim)
    shutil.copyfile(_LISTS, folder / _LISTS.name)


def attack_demo(study: Study, victim: Victim, progress: Progress) -> None:
    """Attack the texts that the first workers will get, so that the report can compare them."""
    first = usable().where(Original.practice.is_(False)).limit(_TEXTS_ATTACKED)
    attacks = ["beam", "subtle", "bae"]
    if not study.settings.resources.substitutes:  # a demo that an older release made
        attacks.remove("subtle")
    with study.session() as session:
        text_ids = [text.id for text in session.scalars(first)]
        for runner in attacking.prepare(study.settings, attacks, victim, session=session):
            attacking.run(session, runner, text_ids, progress)
