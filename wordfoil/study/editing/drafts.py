"""Checks a worker's edits or written text against the rules, before the victim sees them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordfoil.errors import Refused
from wordfoil.languages import word_rules
from wordfoil.messages import _, grouped, ngettext
from wordfoil.models.victims.victim import Input, as_input
from wordfoil.study.design.settings import Settings
from wordfoil.study.editing import rewrites
from wordfoil.study.editing.assignment import rules_of
from wordfoil.study.storage.tables import Attempt
from wordfoil.text import Change, Edit, Rewrite, Text, fit_together, storable, words_changed
from wordfoil.text_diff import guess_changes, version_of


@dataclass(frozen=True)
class Draft:
    """A version that keeps the rules and may go to the victim."""

    text: str
    input: Input
    changes: list[Change] = field(default_factory=list)
    unknown_words: list[str] = field(default_factory=list)


def editable(attempt: Attempt, settings: Settings) -> Text:
    """The text in which the worker swaps words."""
    if attempt.original is None:
        raise Refused(_("In this task you write the text yourself."))
    return attempt.original.editable_half(settings.task)


def enforce_size_limits(edits: Sequence[Edit], settings: Settings) -> None:
    """Raise ``Refused`` for more edits than anyone makes by hand. Call it before other work."""
    most = settings.limits.edited_words
    if (
        len(edits) > most
        or sum(edit.span for edit in edits if edit.span > 0) > most
        or sum(len(edit.new.split(maxsplit=most)) for edit in edits) > most
    ):
        raise Refused(
            _(
                "That changes too many words. The most is {most} (limits.edited_words), so "
                "please put some back.",
                most=grouped(most),
            )
        )
    if sum(len(edit.new) for edit in edits) > (longest := settings.limits.text_characters):
        raise _too_long(longest)


def checked_edit(attempt: Attempt, text: Text, edit: Edit, settings: Settings) -> Edit:
    """One edit as the word rules spell it. Raises ``Refused`` if it breaks a rule."""
    readable = attempt.original.readable_words if attempt.original else 0
    if not 0 <= edit.index < edit.index + edit.span <= (readable or 0):
        raise Refused(_("That word cannot be changed: the computer does not read it."))
    longest, strict = settings.limits.replacement_characters, attempt.kind.main
    if rules_of(attempt, settings).edits == "phrase":
        return word_rules.phrase(text, edit, longest=longest, strict=strict)
    if edit.span != 1:
        raise Refused(_("Please swap one word at a time."))
    return word_rules.replacement(text, edit.index, edit.new, longest=longest, strict=strict)


def checked_edits(
    attempt: Attempt, text: Text, edits: Sequence[Edit], settings: Settings
) -> list[Edit]:
    """The edits as the word rules spell them. Raises ``Refused`` if one breaks a rule."""
    if len({edit.index for edit in edits}) < len(edits) or not fit_together(edits):
        raise Refused(_("Each word can be swapped for only one word."))
    return [checked_edit(attempt, text, edit, settings) for edit in edits]


def edited(attempt: Attempt, edits: Sequence[Edit], settings: Settings) -> Draft:
    """The draft that these edits make of the attempt's original."""
    text = editable(attempt, settings)
    checked = checked_edits(attempt, text, edits, settings)
    changes, result = text.changes(checked), text.apply(checked)
    if share := rules_of(attempt, settings).max_changed:
        if (changed := words_changed(changes, text.language)) > (most := text.words_in(share)):
            raise Refused(
                ngettext(
                    "That changes {count} word, and the most for this text is {most}. Please put "
                    "some back.",
                    "That changes {count} words, and the most for this text is {most}. Please put "
                    "some back.",
                    changed,
                    most=most,
                )
            )
        if not text.language.words(result):
            raise Refused(_("Please leave at least one word."))
    unknown = [word for change in changes for word in word_rules.unknown_words(text, change["new"])]
    return Draft(result, as_input(text, checked), changes, unknown)


def written(attempt: Attempt, content: str, settings: Settings) -> Draft:
    """The draft of a text that the worker wrote. Raises ``Refused`` if its length is wrong."""
    if attempt.original is not None:
        return rewritten(attempt, content, settings)
    longest, fewest = settings.limits.text_characters, rules_of(attempt, settings).min_words
    if len(content) > longest:
        raise _too_long(longest)
    content = storable(content)
    if len(settings.task.language.words(content)) < fewest:
        raise Refused(
            ngettext(
                "Please write at least {count} word.",
                "Please write at least {count} words.",
                fewest,
            )
        )
    return Draft(content, content)


def rewritten(attempt: Attempt, content: str, settings: Settings) -> Draft:
    """The draft of an original that the worker rewrote freely, as their text box has it."""
    text = editable(attempt, settings)
    if rules_of(attempt, settings).edits != "free":
        raise Refused(_("In this task you can only swap words."))
    if len(content) > (longest := max(settings.limits.text_characters, len(text.original))):
        raise _too_long(longest)
    typed = storable(content)
    if not text.language.words(typed):
        raise Refused(_("Please leave at least one word."))
    word_rules.check_rewrite(text, typed, strict=attempt.kind.main)
    result = rewrites.with_markup(text.original, typed)
    if rewrites.as_typed(result) != typed:  # the victim would read what no rater is shown
        raise Refused(_("Please write plain text, without codes such as <b> or &amp;."))
    words = (word.text for word in version_of(text, result).words)
    unknown = [word for word in words if word_rules.is_unknown(text, word)]
    shown = as_input(text, [Rewrite(0, result)])
    return Draft(result, shown, guess_changes(text, result), unknown)


def _too_long(longest: int) -> Refused:
    return Refused(
        ngettext(
            "That is too long. Please keep it under {longest} character.",
            "That is too long. Please keep it under {longest} characters.",
            longest,
            longest=grouped(longest),
        )
    )
