"""A language takes one module, which this is, and one line in ``LANGUAGES``."""

import json
import pickle
from dataclasses import replace
from types import SimpleNamespace

import pytest
import regex

import wordfoil
from tests.crowd.people import Worker
from wordfoil.datasets.texts import LabelledText
from wordfoil.languages.language import LANGUAGES, Language, load_language
from wordfoil.languages.word_rules import replacement
from wordfoil.models.victims.loading import as_victim
from wordfoil.settings.task import Task
from wordfoil.study.storage.tables import Iteration
from wordfoil.text import Text

TEXT = "房间很好"


class Toy(Language):
    """Each character is a word."""

    name = "Toy"
    models = replace(load_language().models, grammar="qaa")
    alphabet = "房间很好差"

    def boundaries(self, passage):
        return tuple(found.span() for found in regex.finditer(r"\p{Han}", passage))

    def is_known_word(self, word):
        return word in self.alphabet

    def is_offensive(self, word):
        return word == "烂"

    def load_tagger(self, name):
        return SimpleNamespace(name=name, revision=None, tag=lambda words: ["X"] * len(words))


def victim(texts):
    return [[0.9, 0.1] if {"差", "烂"} & set(text) else [0.1, 0.9] for text in texts]


victim.labels = ["negative", "positive"]


@pytest.fixture(autouse=True)
def _toy_studies(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "qaa", f"{__name__}:Toy")


def test_workers_edit_its_words_and_are_held_to_its_dictionary(sqlite_lab):
    texts = [LabelledText(TEXT, 1)]
    settings = "editor.saliency=off", "task.language=qaa"
    study = sqlite_lab(*settings, texts=texts, victim=as_victim(victim))
    worker = Worker(study.app).begin()
    assert worker.words == list(TEXT)

    worker.check({3: "很差"}, 422)
    worker.check({0: "车", 3: "差"})
    check = study.rows(Iteration)[-1]
    assert (check.text, check.unknown_words) == ("车间很差", ["车"])


def test_an_attack_swaps_its_words_and_keeps_out_its_offensive_ones(tmp_path):
    (path := tmp_path / "synonyms.json").write_text(json.dumps({"好": ["烂", "差"]}))
    settings = {"resources.synonyms": str(path), "attacks.textfooler.similarity": 0}
    settings["task.language"] = "qaa"

    result = wordfoil.attack(TEXT, victim, attack="textfooler", settings=settings)
    assert result.edits == [{"index": 3, "old": "好", "new": "差"}]
    assert "房间很[-好-]{+差+}" in repr(result)


def test_a_text_takes_its_language_to_another_process():
    text = pickle.loads(pickle.dumps(Text(TEXT, language=Task(language="qaa").language)))
    assert text.language.name == "Toy" and len(text.words) == 4


def test_the_base_keeps_accents_and_a_nouns_capital_to_itself():
    text = Text("Der Film ist schon lang", language=Language())
    assert text.cased_edit(1, "gut").new == "gut" and text.cased_edit(0, "ein").new == "Ein"
    assert replacement(text, 3, "schön", longest=60, strict=True).new == "schön"
