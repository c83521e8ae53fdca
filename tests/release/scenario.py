"""What a researcher's program does with wordfoil, through its public commands and routes alone.

The recorder runs this on a release, and the tests run it again on today's code.
"""

import csv
import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from tests.crowd import people, tiny
from tests.crowd.server import Server

ATTACKS = (
    *("beam", "beam-lime", "textfooler", "genetic", "bae", "sememepso", "bert-attack"),
    *("deepwordbug", "pwws", "ensemble", "frugal"),
)
ROUTES = ("/edit", "/rate", "/rate/sentiment", "/rate/nothing", "/admin", "/healthz")

_SYNONYMS = {"good": ["okay", "slow"], "great": ["fine", "slow"], "bad": ["okay"], "film": ["show"]}
_SETTINGS = (
    'rating.criteria=["sentiment", "naturalness", "meaning", "label"]',
    *("editor.texts_per_task=[0, 0, 1, 3]", "editor.practice_pool=1", "victim.precision=fp32"),
    *("rating.practice=false", "rating.attention_checks=0", "rating.ratings_per_text=2"),
    *("attacks.beam.k=2", "attacks.beam.b=3", "attacks.beam.h=2", "attacks.beam.lime_samples=20"),
    *("attacks.genetic.population=4", "attacks.sememepso.particles=4", "attacks.budget=60"),
    *("resources.wordnet=masked-lm", "report.grammar=false"),
)
_RESULT = ("outcome", "text", "queries", "probes", "first_flip")
#: Sentences may be improved, and what names a machine's time or a version may change.
_UNPINNED = ("findings", "cautions", "not_computed", "not_measured", "wordfoil", "files")


def run(*arguments):
    from wordfoil.cli import main

    result = CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def new_study(folder, settings=_SETTINGS):
    """A study of model-written reviews. Returns the keys and values of its ``study.toml``."""
    things = ("film", "story", "music", "ending", "acting", "script")
    moods = (("bad", "negative"), ("good", "positive"))
    rows = [f"The {thing} was {word} to me,{label}" for thing in things for word, label in moods]
    texts = folder.with_name("texts.csv")
    texts.write_text("\n".join(["text,label", *rows]), encoding="utf-8")
    run("init", folder, "--texts", texts, "--victim", tiny.NAME, *_set(settings))
    return tomllib.loads((folder / "study.toml").read_text(encoding="utf-8"))


def defaults(folder):
    """With every criterion, since ``study.toml`` leaves out the links of the others."""
    return new_study(folder / "plain", ()) | {
        "recruitment": new_study(folder / "full", _SETTINGS[:1])["recruitment"]
    }


def attack(folder, limit, *settings, names=ATTACKS):
    run("attack", folder, f"--limit={limit}", *_attacks(folder, names), *_set(settings))


def take_part(folder):
    """Simulated workers and raters."""
    server = Server(folder)
    try:
        for _ in range(2):
            people.Worker(server.url).begin().flip_all()
        for criterion, values in (("sentiment", 5), ("naturalness", 5), ("meaning", 2)):
            for offset in range(5):
                rater = people.Rater(server.url, f"/rate/{criterion}").begin()
                rater.rate_all(lambda text, n=values, k=offset: 1 + (len(text) + k // 3) % n)
    finally:
        server.kill()


def store(folder, pins):
    shutil.copy(folder / "study.toml", pins)
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        dump = "\n".join(connection.iterdump()).replace(f"{folder.parent}/", "")
    (pins / "study.sql").write_text(dump + "\n", encoding="utf-8")


def restore(pins, folder):
    folder.mkdir()
    shutil.copy(pins / "study.toml", folder)
    with closing(sqlite3.connect(folder / "study.db")) as connection:
        connection.executescript((pins / "study.sql").read_text(encoding="utf-8"))
    return folder


def results(folder):
    """Each machine run's examples, in the order of the texts."""
    from wordfoil.analysis import load_frames

    examples = load_frames(folder).examples.query("not human").sort_values("text_id")
    return {
        key: json.loads(own[list(_RESULT)].to_json(orient="values"))
        for key, own in examples.groupby("attacker")
    }


def report(folder):
    """The numbers of ``results.json``, and the keys and columns of each file beside it."""
    run("report", folder)
    numbers = json.loads((folder / "report" / "results.json").read_bytes())
    return {
        "numbers": {key: value for key, value in numbers.items() if key not in _UNPINNED},
        "files": files(folder / "report"),
    }


def exports(folder):
    for kind in ("jsonl", "csv", "textattack", "bodega"):
        run("export", folder, folder / "out" / kind, "--format", kind)
    return files(folder / "out")


def grid(folder):
    varied = ("--vary", "attacks.beam.k=1,2", "--limit=2")
    run("grid", folder, *_attacks(folder, ["beam", "beam-lime"]), *varied)
    results = json.loads((folder / "grid" / "results.json").read_bytes())
    # A run's id is no result.
    cells = [{key: cell[key] for key in cell if key != "run_id"} for cell in results["cells"]]
    return {"cells": cells, "files": files(folder / "grid")}


def routes(folder):
    server = Server(folder)
    try:
        found = {path: people.Browser(server.url).get(path) for path in ROUTES}
    finally:
        server.kill()
    return {"healthz": found["/healthz"].json} | {path: r.status for path, r in found.items()}


def plug_ins(folder, monkeypatch):
    """What the attacks of ``plug_in.py`` make of a text, once they are installed."""
    import wordfoil

    names = ("greedy", "beam", "walk")
    about = folder / "plug_in-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: plug-in\nVersion: 1\n")
    entries = [f"own-{name} = tests.release.plug_in:{name}" for name in names]
    (about / "entry_points.txt").write_text("\n".join(["[wordfoil.attacks]", *entries]))
    monkeypatch.syspath_prepend(folder)
    text = "A great story, told by a good cast"
    found = {name: wordfoil.attack(text, tiny.victim, attack=f"own-{name}") for name in names}
    return {name: [getattr(result, key) for key in _RESULT] for name, result in found.items()}


def files(folder):
    """For each file its keys or columns, as a table, so that a new one is no difference."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): dict.fromkeys(_keys(path), 1) for path in paths}


def _keys(path: Path):
    if path.suffix == ".tsv":  # it has no header, so its rows show the order of the columns
        return path.read_text(encoding="utf-8").splitlines()[:2]
    if path.suffix not in (".csv", ".json", ".jsonl"):
        return []
    content = path.read_text(encoding="utf-8-sig")
    if path.suffix == ".csv":
        return next(csv.reader(content.splitlines()), [])
    records = [content] if path.suffix == ".json" else content.splitlines()
    return [key for record in records for key in json.loads(record)]


def _attacks(folder, names):
    synonyms = folder.with_name("synonyms.json")
    synonyms.write_text(json.dumps(_SYNONYMS), encoding="utf-8")
    lists = [f"resources.{role}={synonyms}" for role in ("synonyms", "sememes")]
    return [*(f"--attack={name}" for name in names), *_set(lists)]


def _set(assignments):
    return [f"--set={assignment}" for assignment in assignments]
