"""Where a study's suggestions come from: its own copy of the lists, or else the helper models."""

from contextlib import suppress

from sqlalchemy import delete, exists, select
from sqlalchemy.orm import Session

from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.substitutes.files import ListFile
from wordfoil.attacks.substitutes.places import Entries
from wordfoil.attacks.substitutes.rules import usable_words
from wordfoil.attacks.substitutes.writer import ListWriter
from wordfoil.errors import WordfoilError
from wordfoil.models.chat.replies import Replies
from wordfoil.study.design.settings import Settings
from wordfoil.study.editing.pool import usable
from wordfoil.study.storage.change_log import note
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, LogEntry, Offer, Original, SuggestedWords
from wordfoil.text import Text

#: The kind of the log's entries that name the source.
SOURCE_LOG = "suggestions"
#: A chat model's lists must cover this share of the editor's texts. A few that were written for an
#: attack would leave most workers without suggestions.
_COVERED = 0.9


def adopt_source(session: Session, settings: Settings) -> bool:
    """Copy the editor's lists into the database. Returns whether suggestions come from lists.

    Once a real worker has had suggestions, a study without lists stays without, and no list
    changes. Only a text that has none can still get one.
    """
    if not _is_running(session):
        _copy_lists(session, settings, _COVERED)
    elif _has_lists(session) and texts_without_list(session):
        with suppress(WordfoilError):  # the copy serves without its source
            _copy_lists(session, settings, 0)
    return _has_lists(session)


def listed_words(
    session: Session, attempt: Attempt, text: Text, index: int, settings: Settings
) -> list[str] | None:
    """The words that the study's lists give for a place; None if the study has no lists."""
    if (row := session.get(SuggestedWords, attempt.text_id)) is None:
        return [] if _has_lists(session) else None
    longest = settings.limits.replacement_characters
    return usable_words(text, row.entries, longest=longest).get(index, [])


def texts_without_list(session: Session) -> int:
    """How many of the editor's texts have no list."""
    without = usable().where(~exists().where(SuggestedWords.text_id == Original.id))
    return len(session.scalars(without.with_only_columns(Original.id)).all())


def _has_lists(session: Session) -> bool:
    """Whether lists are the source. A study that was made from an export has only their log."""
    logged = exists().where(LogEntry.kind == SOURCE_LOG)
    return bool(session.scalar(select(select(SuggestedWords).exists() | logged)))


def _is_running(session: Session) -> bool:
    """Whether anyone but a researcher in a preview has been offered suggestions."""
    offers = select(Offer.id).join(Attempt).where(Attempt.participant.has(preview=False))
    return session.scalar(offers.limit(1)) is not None


def _source(settings: Settings) -> ListFile | ListWriter | None:
    """The named file, or else the chat model if it has written any list."""
    kit = Kit(Plan.shared(settings))
    if settings.resources.substitutes:
        return ListFile(kit.plan)
    has_written = settings.llm.has("words") and "words" in Replies(settings.llm.folder).tokens()
    return kit.list_writer() if has_written else None


def _described(source: ListFile | ListWriter | None) -> dict[str, str | None]:
    """The source, as the log names it."""
    if isinstance(source, ListWriter):
        return {"model": source.chat.name, "revision": source.chat.prompt.revision}
    return {"file": source.name, "revision": source.revision} if source else {}


def _copy_lists(session: Session, settings: Settings, least: float) -> None:
    """Store the lists that are at hand. A chat model's must cover the share ``least`` of texts."""
    source, lists = _source(settings), dict[int, Entries]()
    texts = session.scalars(usable()).all() if source else []
    for row in texts:
        entries = source.at_hand(row.editable_half(settings.task), row.label) if source else None
        if entries is not None:
            lists[row.id] = entries
    if isinstance(source, ListWriter) and len(lists) < least * len(texts):
        lists = {}
    session.rollback()
    if not (lists or _has_lists(session)):
        return
    with writing(session):
        if not _is_running(session):
            session.execute(delete(SuggestedWords))
            session.execute(delete(LogEntry).filter_by(kind=SOURCE_LOG))  # no worker saw those
        elif not _has_lists(session):  # the first worker came meanwhile
            return
        if new := lists.keys() - set(session.scalars(select(SuggestedWords.text_id))):
            session.add_all(SuggestedWords(text_id=i, entries=lists[i]) for i in new)
            note(session, SOURCE_LOG, _described(source))
