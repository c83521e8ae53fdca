"""What raters can be asked, and how their answers are stored."""

import re
from dataclasses import dataclass
from itertools import chain, count, islice, product
from string import ascii_uppercase

from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.numbering import number_shown, own_numbers
from wordfoil.study.design.settings.questions import is_numbered_as_shown
from wordfoil.study.design.settings.rating import CRITERIA

MEANING_KEPT, MEANING_CHANGED, MEANING_NONSENSE = 0, 1, 2
_OPENING_NUMBER = re.compile(r"^[-+\N{MINUS SIGN}]?[\d.]+(\s*[=:]\s*|\s+-\s+|\s+|$)")


@dataclass(frozen=True)
class Scale:
    """A question and its answers, by stored value."""

    question: str
    answers: dict[float, str]
    #: Whether the rater sees the original beside the text.
    paired: bool = False
    ordered: bool = False

    @property
    def keys(self) -> list[str]:
        """What a rater types for each answer.

        That is the answer's own number if the answers are numbered, and otherwise its place. If
        some show numbers that make no numbering, a place could be taken for one, so it is a letter.
        """
        names = list(self.answers.values())
        if numbers := own_numbers(names, self.ordered):
            return list(map(str, numbers))
        if is_numbered_as_shown(dict(enumerate(names, 1))):
            return [str(place) for place in range(1, len(names) + 1)]
        letters = (product(ascii_uppercase, repeat=length) for length in count(1))
        return list(map("".join, islice(chain.from_iterable(letters), len(names))))

    @property
    def captions(self) -> list[str]:
        """What stands beside each answer's key: its name, less a number that repeats the key."""
        return [
            _OPENING_NUMBER.sub("", name) if str(number_shown(name)) == key else name
            for key, name in zip(self.keys, self.answers.values(), strict=True)
        ]


def scale_of(criterion: str, settings: Settings) -> Scale:
    task = settings.task
    if own := settings.rating.custom.get(criterion):
        return Scale(own.question, own.answers, own.show_original, ordered=bool(own.scale))
    if criterion == "sentiment":
        return Scale(
            f"How negative or positive is this {task.noun}?",
            _five("negative", "positive"),
            ordered=True,
        )
    if criterion == "naturalness":
        return Scale(
            f"How natural does this {task.halves[0]} sound?",
            _five("unnatural", "natural"),
            ordered=True,
        )
    if criterion == "meaning":
        answers: dict[float, str] = {
            MEANING_KEPT: "Same meaning",
            MEANING_CHANGED: "Different meaning",
            MEANING_NONSENSE: "Makes no sense",
        }
        return Scale(f"Does the second {task.halves[0]} mean the same as the first?", answers, True)
    if criterion == "label":
        return Scale(f"Which best describes this {task.noun}?", dict(enumerate(task.labels)))
    raise ValueError(f"No such criterion: {criterion}")


def is_defined(criterion: str, settings: Settings) -> bool:
    """Whether the settings know this criterion. Imported ratings may have one that they do not."""
    return criterion in (*CRITERIA, *settings.rating.custom)


def judges_context(criterion: str, settings: Settings) -> bool:
    """In a pair, whether the question is about that half, because it is the one that changed."""
    return settings.task.editable == "context" and criterion not in ("sentiment", "label")


def _five(low: str, high: str) -> dict[float, str]:
    names = (f"Very {low}", f"Somewhat {low}", "Neutral", f"Somewhat {high}", f"Very {high}")
    return dict(enumerate(names, 1))
