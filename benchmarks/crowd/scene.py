"""The study under load: the reviews of Mozes et al. (2021), and their workers' edits to replay."""

from contextlib import suppress

from benchmarks import public_data
from tests.crowd.studies import Lab
from wordfoil.datasets.texts import LabelledText
from wordfoil.errors import Refused
from wordfoil.languages.word_rules import replacement
from wordfoil.study.rating import quotas
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Example, Original, Run
from wordfoil.text import Text
from wordfoil.text_diff import guess_edits

SETTINGS = (
    "editor.texts_per_task=[0, 0, 0, 8]",
    "editor.min_iterations=1",
    "rating.practice=false",
    "rating.attention_checks=0",
    "rating.ratings_per_text=10",
)


def build(folder, database="", suggestions=False):
    """A study of the originals with the real victim, and the published examples to rate."""
    rows = [
        row | dict(zip("ns", row["id"].split("_"), strict=True)) for row in public_data.mozes_rows()
    ]
    originals = {row["n"]: row for row in rows if row["s"] == "orig"}
    texts = {
        row["text"]: LabelledText(row["text"], int(row["label"])) for row in originals.values()
    }
    study = Lab(
        folder,
        list(texts.values()),
        [*SETTINGS, f"database={database}", *["editor.suggestions=plain"] * suggestions],
    )
    ids = {original.text: original.id for original in study.rows(Original)}
    with study.study.session() as session, writing(session):
        runs = {}
        for row in rows:
            if row["s"] != "orig":
                run = runs.setdefault(row["s"], Run(attacker=row["s"]))
                outcome = "success" if row["succ"] in ("1", "True") else "failure"
                text_id = ids[originals[row["n"]]["text"]]
                session.add(Example(run=run, text_id=text_id, text=row["text"], outcome=outcome))
    with study.study.session() as session:
        quotas.rebuild(session)
    return study


def human_versions():
    """For each original, the versions that its worker tried, as new words by index.

    Edits that wordfoil's one-word rule refuses are left out.
    """
    versions = {}
    for first, *later in public_data.mozes_attempts():
        text = Text(first)
        tried = {tuple(_allowed(text, version)): None for version in later}
        versions.setdefault(first, []).extend(dict(edits) for edits in tried if edits)
    return versions


def _allowed(text, version):
    for edit in guess_edits(text, version):
        with suppress(Refused):
            new = replacement(text, edit.index, edit.new, longest=60, strict=True).new
            if new != text.words[edit.index].text:
                yield edit.index, new
