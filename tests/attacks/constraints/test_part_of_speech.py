"""``constraints.part_of_speech``, and the tagger that reads context."""

import sys
from pathlib import Path

import pytest

from tests.attacks.fakes import Spy, job_for
from tests.programs import missing
from tests.report.builder import building, composed
from wordfoil.attacks.constraints.part_of_speech import KeepsItsTag
from wordfoil.attacks.settings import ResourceSettings
from wordfoil.languages.english import English
from wordfoil.text import Edit, Text

MODEL, FOLDER = "en_core_web_sm", Path(__file__).parents[3] / ".tools" / "spacy-model"


@pytest.fixture
def installed(monkeypatch):
    """spaCy's English model, which the tests' environment lacks on purpose."""
    if not (FOLDER / MODEL).is_dir():
        missing("spaCy's English model")
    monkeypatch.syspath_prepend(FOLDER)
    yield
    sys.modules.pop(MODEL, None)


def test_context_decides_where_spacy_is_installed(installed):
    tagger = English().load_tagger(ResourceSettings().best_tagger)
    job, _ = job_for("I love this half-baked film, and it isn't love at first sight", Spy())
    options = [Edit(1, "adore"), Edit(1, "really")]
    assert KeepsItsTag(tagger).keep(job, (), options) == [Edit(1, "adore")]
    # Alone, "love" is a noun.
    assert KeepsItsTag(English().load_tagger("textblob")).keep(job, (), options) == []
    assert len(tagger.tag([word.text for word in job.text.words])) == len(job.text.words)
    assert ResourceSettings(context_tagger="").best_tagger == "textblob"


def test_the_report_uses_it_and_names_it(installed, tmp_path):
    with building(tmp_path, "report.parts_of_speech=true") as study:
        study.example("beam", study.text("I love this film"), swaps={1: "adore"})
    found = composed(tmp_path).results["parts_of_speech"]
    assert found["model"].startswith(MODEL) and found["attacks"]["beam"]["changed_tag"] == 0
    plain = composed(tmp_path, "resources.context_tagger=''").results["parts_of_speech"]
    assert plain["attacks"]["beam"]["changed_tag"] == 1


def test_only_a_swap_is_judged_and_a_phrase_by_its_last_word():
    job, _ = job_for("a dull plot", Spy())
    rule = KeepsItsTag(English().load_tagger("textblob"))
    assert rule.holds(job, (Edit(1, ""), Edit(2, "slowly", 0), Edit(2, "story")))
    assert rule.holds(job, (Edit(1, "bad story", 2),))
    assert not rule.holds(job, (Edit(1, "bad"), Edit(2, "wrote")))


@pytest.mark.parametrize("name", ["beam", "bert-attack", "ensemble"])
def test_an_attack_keeps_to_it(name, attacker, fake_models):
    """This victim is fooled only once the adjective is none."""
    tagger, text = English().load_tagger("textblob"), Text("a great film")

    def logit(shown):
        return 3 if "ADJ" in tagger.tag(shown.split()) or len(shown.split()) < 3 else -3

    free, held = (
        attacker(name, Spy(logit), {"constraints.part_of_speech": on}).attack(text, 1)
        for on in (False, True)
    )
    assert (free.outcome, held.outcome) == ("success", "failure")
