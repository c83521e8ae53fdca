"""A text that a worker rewrites freely, in a box that shows it without its markup."""

from rapidfuzz.distance import Levenshtein

from wordfoil.text import storable, stretches_as_read


def as_typed(text: str) -> str:
    """The text as the worker's box holds it."""
    return "".join(shown for _, shown in _characters(text)).strip()


def with_markup(original: str, typed: str) -> str:
    """What the worker typed, with the original's markup and spacing wherever they left it alone.

    Otherwise the victim would read changes that the worker never made.
    """
    characters = _characters(original)
    box = "".join(shown for _, shown in characters)
    before, after = box[: len(box) - len(box.lstrip())], box[len(box.rstrip()) :]
    typed = before + typed + after
    return "".join(
        "".join(raw for raw, _ in characters[step.src_start : step.src_end])
        if step.tag == "equal"
        else typed[step.dest_start : step.dest_end]
        for step in Levenshtein.opcodes(box, typed)
    )


def _characters(text: str) -> list[tuple[str, str]]:
    """Each character that shows, with what stands for it in the text, hidden markup included."""
    found: list[tuple[str, str]] = []
    hidden = ""
    for raw, shown in stretches_as_read(text):
        for one, seen in zip(raw, shown, strict=True) if raw == shown else _as_one(raw, shown):
            hidden += one
            if seen != "\r" and storable(f".{seen}.") != "..":
                found.append((hidden, seen))
                hidden = ""
    if found:
        found[-1] = (found[-1][0] + hidden, found[-1][1])
    return found


def _as_one(raw: str, shown: str) -> list[tuple[str, str]]:
    """Markup as pairs of what it is and what shows. Its first character carries all of it."""
    return [(raw, shown[:1]), *(("", character) for character in shown[1:])]
