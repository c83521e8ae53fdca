"""Nothing that is made for publishing shows this machine's folders. The texts are model-written."""

import json
from itertools import product

import pandas as pd
import pytest

from wordfoil.public_names import shortest_endings, with_public_names
from wordfoil.report.render import publishing

OWN_ATTACK = """
import wordfoil

@wordfoil.rewriter
def dulling(text, label, victim):
    return text.replace("film", "dull")
"""


def test_a_prompt_is_no_path():
    prompt = {"name": "/home/ann/judge.md", "text": "/no_think Is it good/bad?"}
    run = {"settings": {"files": ["/home/ann/a.json", "owner/model", 3]}, "resources": [prompt]}
    assert with_public_names(run) == {
        "settings": {"files": ["a.json", "owner/model", 3]},
        "resources": [prompt | {"name": "judge.md"}],
    }


def test_names_keep_just_the_folders_that_tell_them_apart():
    names = ["/home/ann/v1/model", "/home/ann/v2/model/", "/home/ann/lstm", "a/bert", "bert", ""]
    endings = ["v1/model", "v2/model", "lstm", "a/bert", "bert", ""]
    assert shortest_endings(names) == dict(zip(names, endings, strict=True))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_no_report_or_export_has_a_path(wordfoil, tiny_model, chat, tmp_path, monkeypatch):
    monkeypatch.setattr(publishing, "render", lambda *_: {"svg": b""})
    victim, other, study = tiny_model(), tiny_model("distilbert"), tmp_path / "study"
    texts, own = tmp_path / "texts.csv", tmp_path / "published_attack.py"
    words = product(("film", "plot"), ("good", "dull", "fine", "warm"), ("a", "the"))
    rows = [(f"{article} {noun} is {word}", n % 2) for n, (noun, word, article) in enumerate(words)]
    pd.DataFrame(rows, columns=["text", "label"]).to_csv(texts, index=False)
    own.write_text(OWN_ATTACK)
    lists = [tmp_path / name for name in ("synonyms.json", "others.json")]
    for path in lists:
        path.write_text(json.dumps({"good": ["fine", "dull"], "film": ["plot"], "plot": ["film"]}))
    settings = {
        "participants": "raters",
        "resources.masked_lm": tiny_model(head="MaskedLM"),
        "resources.similarity": tiny_model(num_labels=1),
        "resources.language_model": tmp_path / "missing",
        "resources.synonyms": lists[0],
        "report.second_victim": other,
        "report.grammar": "false",
        "llm.model": tmp_path / "served",
        "llm.url": chat.url,
    }
    chosen = [f"--set={key}={value}" for key, value in settings.items()]
    wordfoil("init", study, "--texts", texts, "--victim", victim, "--labels=bad,good", *chosen)
    wordfoil("attack", study, "--attack=beam", "--attack=textfooler", f"--attack={own}:dulling")
    chat.usual = lambda _: "4"
    wordfoil("judge", study, "--criterion=naturalness")
    varied = f"--vary=resources.synonyms={lists[0]},{lists[1]}"
    wordfoil("grid", study, "--victim", victim, "--victim", other, "--attack=textfooler", varied)
    wordfoil("report", study)
    wordfoil("compare", study, "--out", tmp_path / "out" / "compared")
    for name in ("jsonl", "csv", "hf", "textattack", "bodega"):
        wordfoil("export", study, tmp_path / "out" / name, "--format", name)

    published = {
        path: pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else path.read_text()
        for folder in (study / "report", study / "grid", tmp_path / "out")
        for path in folder.rglob("*.*")
    }
    assert not [path for path, content in published.items() if tmp_path.parent.name in content]
    for path in (study / "report" / "index.html", tmp_path / "out" / "jsonl" / "runs.jsonl"):
        assert victim.name in published[path] and "synonyms.json" in published[path]

    copy = ("import", tmp_path / "copy", tmp_path / "out" / "jsonl", "--format=wordfoil")
    told = wordfoil(*copy, f"--set=victim.name={victim}").output
    assert f"The victim {victim} decided the outcomes, and 0 of" in told
    assert f"The outcomes against {other.name} are kept as given" in told
