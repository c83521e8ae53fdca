"""Nothing that is made for publishing shows this machine's folders. The texts are model-written."""

import json
import re
from itertools import product
from shutil import copytree

import pandas as pd

from wordfoil.models.runtime.hub import model_folder
from wordfoil.models.victims.victim import DEFAULT_VICTIM
from wordfoil.public_names import with_public_names
from wordfoil.report.render import publishing

OWN_ATTACK = """
import wordfoil

@wordfoil.rewriter
def dulling(text, label, victim):
    return text.replace("good", "dull")
"""


def test_a_prompt_is_no_path():
    prompt = {"name": "/home/ann/judge.md", "text": "/no_think Is it good/bad?"}
    run = {"settings": {"files": ["/home/ann/a.json", "owner/model", 3]}, "resources": [prompt]}
    assert with_public_names(run) == {
        "settings": {"files": ["a.json", "owner/model", 3]},
        "resources": [prompt | {"name": "judge.md"}],
    }


def test_no_report_or_export_has_a_path(wordfoil, tiny_model, chat, tmp_path, monkeypatch):
    monkeypatch.setattr(publishing, "render", lambda *_: {"svg": b""})
    victim, other, study = tmp_path / "model", tmp_path / "next" / "model", tmp_path / "study"
    copytree(model_folder(DEFAULT_VICTIM, None, "victim.name")[0], victim)
    copytree(tiny_model("distilbert"), other)
    texts, own = tmp_path / "texts.csv", tmp_path / "published_attack.py"
    words = product(("film", "plot"), ("good", "dull", "warm"), ("a", "the"))
    rows = [(f"{article} {noun} is {word}", int(word != "dull")) for noun, word, article in words]
    pd.DataFrame(rows, columns=["text", "label"]).to_csv(texts, index=False)
    own.write_text(OWN_ATTACK)
    lists = [folder / "synonyms.json" for folder in (tmp_path, other.parent)]
    for path, word in zip(lists, ("fine", "dull"), strict=True):
        path.write_text(json.dumps({"good": [word], "film": ["plot"], "plot": ["film"]}))
    settings = {
        "participants": "raters",
        "attacks.bae.masked_lm": tiny_model(head="MaskedLM"),
        "resources.similarity": tiny_model(num_labels=1),
        "resources.language_model": tmp_path / "missing",
        "resources.synonyms": lists[0],
        "report.second_victim": other,
        "report.grammar": "false",
        "attacks.ensemble.members": json.dumps([f"{own}:dulling", "bae"]),
        "llm.model": tmp_path / "served",
        "llm.url": chat.url,
    }
    chosen = [f"--set={key}={value}" for key, value in settings.items()]
    wordfoil("init", study, "--texts", texts, "--victim", victim, *chosen)
    wordfoil("attack", study, "--attack=ensemble", "--attack=textfooler", f"--attack={own}:dulling")
    wordfoil("plan", study, f"--attack={own}:dulling")
    chat.usual = lambda _: "4"
    wordfoil("judge", study, "--criterion=naturalness")
    varied = f"--vary=resources.synonyms={lists[0]},{lists[1]}"
    wordfoil(
        "grid", study, f"--victim=a={victim}", f"--victim=b={other}", "--attack=textfooler", varied
    )
    wordfoil("report", study)
    wordfoil("compare", study, "--out", tmp_path / "out" / "compared")
    for name in ("jsonl", "csv", "hf", "textattack", "bodega"):
        wordfoil("export", study, tmp_path / "out" / name, "--format", name)

    published = {
        path: pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else path.read_text()
        for folder in (study / "report", study / "grid", study / "plan", tmp_path / "out")
        for path in folder.rglob("*.*")
    }
    private = re.compile(f"{tmp_path.parent.name}|{tmp_path.name}")
    assert not [path for path, content in published.items() if private.search(content)]
    for path in (study / "report" / "index.html", tmp_path / "out" / "jsonl" / "runs.jsonl"):
        assert "synonyms.json" in published[path] and "bert" in published[path]
    for folder, key in (
        (study / "grid", "resources.synonyms"),
        (tmp_path / "out/compared", "victim"),
    ):
        cells = json.loads(published[folder / "results.json"])["cells"]
        assert len({cell[key] for cell in cells}) == 2
    assert "no folder '…/missing'" in json.dumps(
        json.loads(published[study / "report" / "results.json"])["not_measured"], ensure_ascii=False
    )

    examples, runs = (
        pd.read_json(tmp_path / "out" / "jsonl" / f"{name}.jsonl", lines=True, dtype=False)
        for name in ("examples", "runs")
    )
    victims = ["victim", "victim_revision"]
    of_runs = runs.set_index("id").loc[examples["run"], victims]
    assert examples[victims].to_numpy().tolist() == of_runs.to_numpy().tolist()
    assert len(examples[victims].drop_duplicates()) == 2

    copy = ("import", tmp_path / "copy", tmp_path / "out" / "jsonl", "--format=wordfoil")
    told = wordfoil(*copy, f"--set=victim.name={victim}").output
    assert f"The victim {victim} decided the outcomes, and 0 of" in told
    assert re.search(r"The outcomes against model \(\w{10}\) are kept as given", told)
