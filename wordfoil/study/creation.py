"""Making a study: from labelled texts and a victim, or empty, to be filled by an import."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import insert
from sqlalchemy.orm import Session

from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import WordfoilError
from wordfoil.models.victims.victim import Victim
from wordfoil.progress import Progress, silent
from wordfoil.settings.overrides import Overrides, overridden
from wordfoil.study.design.documents import write_defaults
from wordfoil.study.design.settings import Settings, for_pairs, settings_for
from wordfoil.study.editing.pool import Pool, prepare_pool
from wordfoil.study.new_folder import new_study
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.identity import note_identity
from wordfoil.study.storage.tables import Original, new_uid
from wordfoil.study.storage.tables.texts import boundaries_of

_CHUNK = 10_000


def new_settings(labels: list[str], overrides: Overrides, **more: object) -> Settings:
    """The settings of a new study with these classes, after the user's overrides."""
    if overrides.keys() & {"task", "task.labels"}:
        raise WordfoilError("--set cannot name the classes. Use --labels negative,positive.")
    if len(labels) < 2 or len(set(labels)) < len(labels):
        raise WordfoilError(
            f"The classes are named {', '.join(labels)}, but a study needs two or more different "
            "names. Give them with --labels."
        )
    return overridden(settings_for(labels, **more), overrides)


def pinned_to(victim: Victim, settings: Settings) -> Settings:
    """The settings with this victim's revision, so that an update cannot change the study."""
    pinned = settings.victim.model_copy(update={"revision": victim.revision or ""})
    return settings.model_copy(update={"victim": pinned})


@contextmanager
def empty_study(folder: Path, settings: Settings) -> Iterator[Session]:
    """A new study to fill within the block. If the block fails, nothing is left of it."""
    with new_study(folder, settings) as study, study.session() as session:
        write_defaults(folder, settings)
        with writing(session):
            note_identity(session, settings)
        yield session


def create_study(
    folder: Path,
    texts: Sequence[LabelledText],
    settings: Settings,
    victim: Victim,
    progress: Progress = silent,
) -> Pool:
    """Make a study of these texts, pinned to this victim's revision, and draw the editor's pool."""
    if any(text.context is not None for text in texts[:1]):
        settings = for_pairs(settings)
    settings = pinned_to(victim, settings)
    # Uids that ascend keep the time linear: random ones would scatter the index's writes.
    prefix = new_uid()[:24]
    language = settings.task.language
    with empty_study(folder, settings) as session:
        with writing(session):
            for start in range(0, len(texts), _CHUNK):
                rows = [
                    {
                        "uid": f"{prefix}{number:08x}",
                        **text._asdict(),
                        "boundaries": boundaries_of(text.text, text.context, language),
                    }
                    for number, text in enumerate(texts[start : start + _CHUNK], start)
                ]
                session.connection().execute(insert(Original), rows)
                progress("Storing texts", start + len(rows), len(texts))
        pool = prepare_pool(session, settings, victim, partial(progress, "Asking the victim"))
        victim.copy_files_to(folder)
        return pool
