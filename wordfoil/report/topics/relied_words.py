"""The words that the victim relies on, for each class."""

from typing import Any

from wordfoil.analysis.measures.reliance import FEWEST_TEXTS, MOST_TEXTS, Reliance, reliances
from wordfoil.report.document import Caption, Document, Weight
from wordfoil.report.foreign import set_apart
from wordfoil.report.render import columns
from wordfoil.report.report_data import ReportData
from wordfoil.wording import listed, plural

#: This topic's numbers go under ``victim``, which is another topic's key.
KEYS = ()

TITLE = "Words that the victim relies on"
#: Fewer texts have too few words in common.
_FEWEST_IN_A_STUDY = 10
#: The most words of a class in results.json, and in a sentence, and the most rows of the table.
_STORED, _NAMED, _ROWS = 20, 3, 16
#: A word that decides nothing is listed only with at least this saliency.
_LEAST_SALIENCY = 0.02
#: A word stands out if it causes so many errors, which are at least this share of its texts.
_FEWEST_ERRORS, _SHARE_OF_ERRORS = 3, 0.25
_EXAMPLES = 3


def add(data: ReportData, document: Document) -> None:
    settings, probe = data.settings, data.probe
    if not (settings.victim.name and settings.report.saliency):
        return
    if len(probe.sample) < _FEWEST_IN_A_STUDY:
        return
    found, measured = reliances(probe)
    document.add_measure(TITLE, measured, len(probe.read), data.texts(len(data.frames.texts)))
    misleading = sorted(filter(_is_misleading, found), key=lambda one: -one.misleads)[:_NAMED]
    by_class: dict[int, list[Reliance]] = {label: [] for label in range(len(settings.task.labels))}
    for one in found:
        is_salient = one.saliency >= _LEAST_SALIENCY and len(by_class[one.answer]) < _STORED
        if is_salient or one in misleading:
            by_class[one.answer].append(one)
    document.results["victim"]["words"] = measured.summary | {
        "texts": len(probe.read),
        "words_tried": len({(one.side, one.word) for one in found}),
        "by_class": {
            settings.task.labels[label]: [_entry(data, one) for one in own]
            for label, own in by_class.items()
        },
    }
    if by_class := {label: own for label, own in by_class.items() if own}:
        _add_findings(data, document, by_class, misleading)
        _add_table(data, document, by_class, misleading)


def _is_misleading(one: Reliance) -> bool:
    return one.misleads >= max(_FEWEST_ERRORS, _SHARE_OF_ERRORS * len(one.hidings))


def _entry(data: ReportData, one: Reliance) -> dict[str, Any]:
    """A word's entry in results.json. Its examples begin with the errors that it causes."""
    labels = data.settings.task.labels
    telling = sorted(one.hidings, key=lambda hiding: (not hiding.misleads, -hiding.saliency))
    return {
        "word": one.word,
        "side": one.side,
        "texts": one.texts,
        "tried": len(one.hidings),
        "saliency": one.saliency,
        "decides": one.decides,
        "misleads": one.misleads,
        "examples": [
            {
                "text_id": hiding.version.read.text_id,
                "text": hiding.version.excerpt(),
                "label": labels[hiding.version.read.label],
                "saliency": hiding.saliency,
            }
            for hiding in telling[:_EXAMPLES]
        ],
    }


def _quoted(data: ReportData, one: Reliance) -> str:
    return f"“{set_apart(one.word, data.settings.task.language)}”{data.in_half(one.side)}"


def _add_findings(
    data: ReportData,
    document: Document,
    by_class: dict[int, list[Reliance]],
    misleading: list[Reliance],
) -> None:
    labels = data.settings.task.labels
    # With no people in the study, such a word is among the things that its reader came for.
    worst = Weight.LEAD if data.frames.participants.empty else Weight.MAIN
    for one in misleading:
        tried = f"{len(one.hidings)} tried among the " if len(one.hidings) < one.texts else ""
        document.add_finding(
            f"The word {_quoted(data, one)} misleads the victim: of "
            f"{tried}{data.texts(one.texts)} with it that the victim calls {labels[one.answer]}, "
            f"{one.misleads} are wrong because of that word, and come out right once it is hidden.",
            worst if one is misleading[0] else Weight.DETAIL,
            tested=False,
        )
    # In a small study the words that recur may be only "the" and "film", which decide nothing.
    deciding = ([one for one in own if one.decides] for own in by_class.values())
    strongest = sorted(filter(None, deciding), key=lambda own: -own[0].strength)[:_NAMED]
    if not strongest:
        return
    parts = [
        f"on {listed(_quoted(data, one) for one in own[:_NAMED])} for {labels[own[0].answer]}"
        for own in strongest
    ]
    document.add_finding(
        "Of the recurring words that were tried, the victim relies most "
        f"{', and '.join(parts) if len(parts) < 3 else '; '.join(parts)}.",
        Weight.MAIN,
        tested=False,
    )


def _add_table(
    data: ReportData,
    document: Document,
    by_class: dict[int, list[Reliance]],
    misleading: list[Reliance],
) -> None:
    each = max(_ROWS // len(by_class), 2)
    rows = []
    for label, own in by_class.items():
        for one in own[:each] + [one for one in own[each:] if one in misleading]:
            entry = _entry(data, one)
            example = entry.pop("examples")[0]["text"]
            rows.append({"class": data.settings.task.labels[label], **entry, "example": example})
    texts = plural(data.settings.task.noun)
    reading = (
        "Saliency is how far the probability of the victim’s answer falls, on average, when the "
        f"word is hidden. A word is counted in the {texts} that have it and got this answer. It "
        f"needs {FEWEST_TEXTS} of them, and is hidden in up to {MOST_TEXTS}. It decides where the "
        "answer changes without it. It misleads where a wrong answer then becomes right, unless "
        "hiding most other words does that too. Words "
        f"in few {texts} rank lower. Look for names, groups and other words that should not matter."
    )
    document.add_table(
        Caption("relied-words", TITLE, f"n = {data.texts(len(data.probe.read))}", reading),
        rows,
        columns.text("Answer", "class"),
        columns.Column(
            "Word", lambda row: document.from_texts(row["word"]) + data.in_half(row["side"]), False
        ),
        columns.number("Texts", "texts"),
        columns.number("Saliency", "saliency", 2),
        columns.Column("Decides", lambda row: f"{row['decides']} of {row['tried']}"),
        columns.number("Misleads", "misleads"),
        document.words_column("Example", "example"),
    )
