import json
from functools import reduce

import pytest

from tests.attacks import fakes
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.attacks.plan import Plan
from wordfoil.attacks.substitutes import files
from wordfoil.attacks.substitutes.files import ListFile

_FAKE_LISTS = "fake lists"


def _list_file(plan):
    return fakes.FakeLists() if plan.resources.substitutes == _FAKE_LISTS else ListFile(plan)


@pytest.fixture(autouse=True, scope="module")
def _no_word_lists_from_outside(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDFOIL_DOWNLOADS", "off")
        patch.setenv("WORDFOIL_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def fake_models():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shared_models, "masked_lm", fakes.FakeMaskedLM)
        patch.setattr(shared_models, "similarity", fakes.FakeSimilarity)
        patch.setattr(shared_models, "language_model", fakes.FakeLanguageModel)
        patch.setattr(shared_models, "inference", fakes.FakeInference)
        patch.setattr(files, "ListFile", _list_file)
        yield


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """Settings, by dotted key, for quick attacks on small word lists."""
    folder = tmp_path_factory.mktemp("lists")
    (folder / "synonyms.json").write_text(json.dumps(fakes.SYNONYMS))
    return {
        "resources.synonyms": str(folder / "synonyms.json"),
        "resources.sememes": str(folder / "synonyms.json"),
        "resources.wordnet": str(fakes.write_wordnet(folder / "wordnet")),
        "attacks.beam.k": 3,
        "attacks.beam.b": 4,
        "attacks.beam.h": 3,
        "attacks.beam.lime_samples": 20,
        "attacks.genetic.population": 6,
        "attacks.genetic.generations": 4,
        "attacks.sememepso.particles": 4,
        "attacks.sememepso.rounds": 3,
    }


@pytest.fixture(scope="session")
def attacker(small):
    def make(name, victim, settings=()):
        values = {"attack": name}
        lists = {"resources.substitutes": _FAKE_LISTS} if name == "subtle" else {}
        for key, value in {**small, **lists, **dict(settings)}.items():
            *tables, last = key.split(".")
            reduce(lambda table, part: table.setdefault(part, {}), tables, values)[last] = value
        return LoadedAttack(Plan.model_validate(values), victim)

    return make
