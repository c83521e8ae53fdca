import json

import pytest

from tests.attacks import fakes
from tests.originals import new_original
from wordfoil.analysis.measures import models
from wordfoil.study.design.settings import Settings
from wordfoil.study.new_folder import new_study

EASY, HARD = (f"tests.report.comparison.victims:{name}" for name in ("easy", "hard"))
TEXTS = [
    ("a great film", 1),
    ("a dull plot and poor actors", 0),
    ("an awful tale", 1),
    ("a nice story", 1),
    ("great great story with good and fine actors", 1),
    ("an odd movie", 0),
]


@pytest.fixture(scope="module")
def fakes_throughout(fake_models):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(models, "load_similarity", fakes.FakeSimilarity)
        yield


def make_study(folder):
    settings = {
        "victim": {"name": EASY},
        "attacks": {"beam": {"k": 2, "b": 3, "h": 2, "lime_samples": 20}},
    }
    with new_study(folder, Settings.model_validate(settings)) as study, study.session() as session:
        session.add_all(new_original(text=text, label=label) for text, label in TEXTS)
        session.commit()
    return folder


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path / "study")


def results(study):
    return json.loads((study / "grid" / "results.json").read_bytes())
