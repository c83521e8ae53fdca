"""A topic of the report is one module, and one line in the contents."""

import re
from importlib import import_module
from pathlib import Path

from tests.report.builder import building, composed, table, written
from wordfoil.report import topics

NAMES = [name for names in topics.CONTENTS.values() for name in names]
LENGTHS = """
from contextlib import nullcontext

from wordfoil.analysis.measures.cache import MeasuringModel
from wordfoil.report.document import Caption
from wordfoil.report.render import columns

KEYS = ("lengths", "never_computed")
RULER = MeasuringModel(
    "length", "a ruler", lambda: nullcontext(("v1", lambda ts: [{"n": len(t)} for t in ts])), 8
)


def add(data, document):
    measured = data.measures.take(RULER, list(data.shown["text"]))
    lengths = data.shown.assign(length=measured.values("n")).groupby("attacker")["length"]
    found = {key: {"mean": own.mean()} for key, own in lengths}
    document.results["lengths"] = measured.summary | {"attacks": found}
    document.add_finding("The texts were short.", tested=False)
    caption = Caption("lengths", "How long the texts are", data.size(data.shown), "In letters.")
    document.add_table(caption, columns.attacker_rows(found), columns.number("Mean", "mean"))
"""


def test_a_new_topic_with_a_model_of_its_own_gets_into_every_file(tmp_path, monkeypatch):
    (tmp_path / "lengths.py").write_text(LENGTHS)
    monkeypatch.setattr(topics, "__path__", [*topics.__path__, str(tmp_path)])
    monkeypatch.setitem(topics.CONTENTS, "Length", ["lengths"])
    with building(folder := tmp_path / "study") as study:
        study.example("beam", study.text("A great film"), "failure", queries=None)
    results, page = written(folder)
    assert results["lengths"] == {
        "model": "a ruler (v1)",
        "complete": True,
        "attacks": {"beam": {"mean": len("A good film")}},
    }
    assert results["never_computed"] is None
    assert {"tables/lengths.csv", "tables/lengths.tex"} <= set(results["files"])
    assert "The texts were short." in page and "How long the texts are" in page
    assert table(composed(folder, measure=False), "lengths").rows() == [["BeamAttack", "11"]]


def test_the_contents_name_each_module_once():
    modules = {path.stem for path in Path(topics.__file__).parent.glob("[!_]*.py")}
    assert sorted(NAMES) == sorted(modules)


def test_each_key_of_the_results_has_one_topic_and_is_in_the_manual(mozes):
    declared = [key for name in NAMES for key in import_module(f"{topics.__name__}.{name}").KEYS]
    assert sorted(declared) == sorted(composed(mozes, measure=False).results)
    manual = (Path(__file__).parents[2] / "docs" / "results.md").read_text(encoding="utf-8")
    first_cells = re.findall(r"^\|([^|]*)\|", manual.partition("## results.json")[2], re.M)
    assert set(declared) <= set(re.findall(r"`(\w+)`", " ".join(first_cells)))
