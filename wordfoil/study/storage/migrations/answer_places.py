"""Before format 3, an answer to a study's own question was known by its place in the list.

These functions translate such a question, as a table of ``study.toml``, for the migration and for
the import of an export from that time.
"""

from typing import Any

from wordfoil.study.questions.numbering import number_shown, own_numbers


def renumbering(question: dict[str, Any]) -> dict[int, float]:
    """The number of each answer by its place. It is empty if the answers are not numbered."""
    numbers = own_numbers(_listed(question), bool(question.get("scale")))
    return dict(enumerate(numbers or (), 1))


def survey_numbers(question: dict[str, Any]) -> dict[str, float]:
    """The number of each answer by its stored name, which outlasts changes to a survey's lists."""
    names = _names(question)
    return {names[place]: number for place, number in renumbering(question).items()}


def with_same_valid(question: dict[str, Any]) -> dict[str, Any]:
    """The question, with a ``valid`` that names the same answers as when it went by places."""
    names = _names(question)
    named, numbers = question.get("valid"), renumbering(question)
    as_shown = all(number_shown(name) in (None, place) for place, name in names.items())
    unchanged = as_shown and all(place == number for place, number in numbers.items())
    if unchanged or not isinstance(named, list):
        return question
    as_text = [entry for entry in named if entry not in names.values()]
    places = [n for n, name in names.items() if n in named or name in named or str(n) in as_text]
    return question | {"valid": [numbers.get(place, names[place]) for place in places]}


def _names(question: dict[str, Any]) -> dict[int, str]:
    return {place: name or str(place) for place, name in enumerate(_listed(question), 1)}


def _listed(question: dict[str, Any]) -> list[str]:
    answers = question.get("scale") or question.get("choices")
    return list(map(str, answers)) if isinstance(answers, list) else []
