"""Export, then import, gives the same database, whatever the study holds."""

from datetime import UTC

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from tests.originals import new_original
from wordfoil.languages.language import load_language
from wordfoil.study.creation import empty_study, new_settings
from wordfoil.study.exchange.formats.own_layout import PARTS, table_of
from wordfoil.study.folder import open_study
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import (
    Attempt,
    Example,
    Item,
    Iteration,
    Participant,
    Rating,
    Run,
)
from wordfoil.text import Edit

LABELS = ["rot", "grün", "blue 🎬"]
TRICKY = (
    *'\r\n\t"\\\u2028\x85\ufeff\u0301[{🎬',
    *("\r\n", "\\u0041", "NA", "null", "007", "<script>", "=SUM(A1)", "50% & $5_{x}", " a word "),
)
pieces = st.characters(codec="utf-8", exclude_characters="\0") | st.sampled_from(TRICKY)
strings = st.lists(pieces, max_size=12).map("".join)
texts = strings.filter(str.strip)
wordy = st.builds("{} a few plain words {}".format, strings, strings)
classes = st.integers(0, len(LABELS) - 1)
counts = st.none() | st.integers(0, 2**31 - 1)
amounts = st.none() | st.floats(0, allow_infinity=False)
scores = st.none() | st.lists(st.floats(0, 1), min_size=len(LABELS), max_size=len(LABELS))
saliency = st.none() | st.lists(st.none() | st.floats(-1, 1), max_size=3)
moments = st.datetimes(timezones=st.just(UTC))
details = st.dictionaries(strings, strings | amounts | st.lists(counts, max_size=2), max_size=2)


def fill(session, draw, side, paired):
    """One run, worker and rater, and some texts with all that can hang on them."""

    def add(model, varied=None, **values):
        session.add(row := model(**values, **draw(st.fixed_dictionaries(varied or {}))))
        session.flush()
        return row

    run = add(Run, {"attacker": texts, "settings": details, "seed": counts}, editable=side)
    person = {"excluded": st.booleans(), "finished_at": st.none() | moments}
    worker = add(Participant, person, pseudonym="w", role="editor")
    rater = add(Participant, person, pseudonym="r", role="rater")
    verdict = {"prediction": st.none() | classes, "probabilities": scores}
    for position in range(draw(st.integers(1, 4))):
        pair = {"text": texts, "context": texts if paired else st.none()} | {side: wordy | texts}
        original = add(new_original, pair | verdict | {"label": classes, "saliency": saliency})
        half = original.split(side, load_language())
        edits = [Edit(i, draw(strings)) for i in range(len(half.words)) if not draw(st.booleans())]
        edited, changes = half.apply(edits), half.changes(edits)
        stored = dict(zip(("text", "context"), half.stored(edited), strict=True))
        on_text = {"text_id": original.id, "label": original.label}
        item = add(Item, source="human", **on_text, **stored)
        timed = {"seconds": amounts, "created_at": moments}
        work = {"participant_id": worker.id, "position": position, "task": 4, **on_text}
        attempt = add(Attempt, {"seconds": amounts, "target": st.none() | classes}, **work)
        seen = {"saliency_seen": saliency, "unknown_words": st.lists(strings, max_size=2)}
        add(Iteration, verdict | seen, attempt_id=attempt.id, number=1, text=edited, edits=changes)
        result = {"outcome": st.sampled_from(["success", "failure", "skipped"]), "details": details}
        result |= {"queries": counts, "probes": counts, "substitution_rate": amounts}
        links = {"run_id": run.id, "attempt_id": attempt.id, "item_id": item.id}
        add(
            Example, result | verdict | timed, text_id=original.id, edits=changes, **links, **stored
        )
        judged = {"item_id": item.id, "participant_id": rater.id, "criterion": "naturalness"}
        add(Rating, timed | {"value": st.integers(1, 5)}, **judged)


def database(folder):
    """Read past the export, which could hide its own losses."""
    with open_study(folder) as study, study.session() as session:
        tables = [table_of(part.model) for part in PARTS if part.name != "records"]
        rows = {t.name: session.execute(select(t).order_by(t.c.id)).all() for t in tables}
        return rows, study.settings.task


# Each example makes two studies, so shrinking a failure would take minutes.
@pytest.mark.long
@settings(max_examples=6, phases=[Phase.generate])
@pytest.mark.parametrize(("side", "paired"), [("context", True), ("text", True), ("text", False)])
@given(data=st.data())
def test_any_study_comes_back_exactly(wordfoil, tmp_path_factory, side, paired, data):
    folder = tmp_path_factory.mktemp("trip")
    first, second = folder / "first", folder / "second"
    chosen = new_settings(LABELS, {"task.editable": side})
    with empty_study(first, chosen) as session, writing(session):
        fill(session, data.draw, side, paired)
    wordfoil("export", first, folder / "out")
    wordfoil("import", second, folder / "out", "--format", "wordfoil")
    wordfoil("export", second, folder / "again")

    assert database(second) == database(first)
    for path in (folder / "out").iterdir():
        assert (folder / "again" / path.name).read_bytes() == path.read_bytes()
