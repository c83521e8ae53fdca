"""What the chat model is told and allowed, and how its swaps are read and held to the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wordfoil.attacks.engine.job import Job
from wordfoil.attacks.engine.queries import Edits
from wordfoil.errors import Refused
from wordfoil.languages import word_rules
from wordfoil.languages.language import Language
from wordfoil.models.chat.prompts import in_language
from wordfoil.text import Edit, Text, words_changed

NAME = "llm"
_SWAP = re.compile(r"(?m)^(.{1,200}?)(?:-+>|=>|→)(.*)$")
_WRAPPING = " \t\"'`*“”‘’.,-•„«»「」『』。，、،।\u3000\u200e\u200f"
_NUMBERED = re.compile(r"^\s*\d+[.)]|^\s*swaps?:", re.IGNORECASE)


@dataclass(frozen=True)
class Game:
    """The instructions and limits for the chat model. A study copies them from its workers'."""

    instructions: str = (
        "Swap as few words as you can to change the computer's answer. A person must still judge "
        "the text as before, and it must stay grammatical and natural."
    )
    checks: int = 15
    saliency: str = "live"
    #: The share of the words that may change, if phrases are allowed.
    max_changed: float | None = None
    longest: int = 60

    def rules(self, text: Text) -> str:
        """The sentences that tell the chat model which swaps this text allows."""
        which = "If a word occurs twice, add #2 to it for its second place."
        which += in_language(text.language)
        if not self.max_changed:
            return f"Swap one word for one word, and never add or remove any. {which}"
        return (
            "You may swap neighbouring words for any number of words, or for none, and change at "
            f"most {text.words_in(self.max_changed)} words in all. {which}"
        )

    def applied(self, job: Job, edits: Edits, reply: str) -> Edits:
        """The edits after the swaps in a reply. Raises ``Refused`` if a swap breaks a rule."""
        if not (swaps := _SWAP.findall(reply)):
            raise Refused("Your reply held no swap.")
        for left, right in dict.fromkeys(swaps):
            old, new = _NUMBERED.sub("", left).strip(_WRAPPING), right.strip(_WRAPPING)
            try:
                edit = self._allowed_edit(job, _place_of(job, edits, old), new)
            except Refused as refusal:
                raise Refused(f"{old} -> {new}: {refusal}") from None
            edits = (*(other for other in edits if not other.clashes(edit)), edit)
        changes = job.text.changes(edits)
        changed = words_changed(changes, job.text.language)
        if self.max_changed and changed > job.text.words_in(self.max_changed):
            raise Refused("That changes too many words.")
        if not job.text.language.words(job.text.apply(edits)):
            raise Refused("Leave at least one word.")
        return tuple(sorted(edit for edit in edits if edit.new != job.text.old(edit)))

    def _allowed_edit(self, job: Job, place: range, new: str) -> Edit:
        if self.max_changed:
            edit = Edit(place.start, new, len(place))
            edit = word_rules.phrase(job.text, edit, longest=self.longest, strict=True)
        elif len(place) > 1:
            raise Refused("Please swap one word at a time.")
        else:
            edit = word_rules.replacement(
                job.text, place.start, new, longest=self.longest, strict=True
            )
        if edit.new != job.text.old(edit):
            language = job.text.language
            if any(map(language.is_offensive, words := language.split(edit.new))):
                raise Refused("Please use no offensive words.")
            if any(map(language.is_foreign, set(words) - set(language.words(job.text.old(edit))))):
                raise Refused(f"Please use only words of {language.name}.")
            if job.substitutions_only and word_rules.unknown_words(job.text, edit.new):
                raise Refused("That word is not in the dictionary.")
        return edit


def holds_swap(reply: str) -> bool:
    return bool(_SWAP.search(reply))


def standing(job: Job, edits: Edits) -> list[tuple[str, range]]:
    """Each word of the edited text, with the positions in the original that it stands for."""
    within = {index: edit for edit in edits for index in edit.covered}
    places = (
        within.get(i, Edit(i, word.text)) for i, word in enumerate(job.text.words[: job.readable])
    )
    split = job.text.language.split
    return [(word, edit.covered) for edit in dict.fromkeys(places) for word in split(edit.new)]


def _runs_that_spell(
    wanted: str, words: list[tuple[str, range]], language: Language
) -> Iterator[range]:
    """The positions of each run of words that reads ``wanted``, however that would split alone."""
    for at, (_, first) in enumerate(words):
        spelled = ""
        for word, last in islice(words, at, None):
            spelled = language.join(filter(None, [spelled, language.fold(word)]))
            if spelled == wanted:
                yield range(first.start, last.stop)
            if not wanted.startswith(spelled):
                break


def _place_of(job: Job, edits: Edits, named: str) -> range:
    """The positions of the words that a reply names, in the edited text or else the original.

    Models also name a word that they have replaced already, by what it was at first.
    """
    words, _, number = named.partition("#")
    fold = job.text.language.fold
    wanted = job.text.language.join(fold(words).split())
    for version in (edits, ()):
        found = list(_runs_that_spell(wanted, standing(job, version), job.text.language))
        which = int(number) - 1 if number.isdecimal() and len(number) < 9 else 0
        if 0 <= which < len(found):
            return found[which]
    raise Refused("The text does not have that, in the part that the computer reads.")
