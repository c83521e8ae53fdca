"""A function that was retrained must not add to the run of the model that it was."""

import numpy as np
import pytest

from tests.crowd import tiny
from wordfoil.errors import WordfoilError
from wordfoil.study.runs.same_victim import check_unchanged
from wordfoil.study.storage.tables import Example, Run


@pytest.fixture
def attack(wordfoil):
    def run(study, limit, *more, exit_code=0):
        command = ("attack", study.folder, "--attack", "deepwordbug", "--limit", limit, *more)
        return wordfoil(*command, exit_code=exit_code).output

    return run


def test_it_is_refused_until_it_has_a_revision_of_its_own(lab, attack, monkeypatch):
    study = lab()
    attack(study, 2)
    attack(study, 3)
    monkeypatch.setitem(tiny.WEIGHTS, "good", 2.5)
    assert "--set victim.revision=NAME" in attack(study, 6, exit_code=2)
    assert len(study.rows(Example)) == 3
    attack(study, 6, "--set", "victim.revision=june")
    assert [run.victim_revision for run in study.rows(Run)] == [None, "june"]

    attack(study, 7, "--set", "victim.revision=june")
    monkeypatch.setitem(tiny.WEIGHTS, "film", 0.3)
    assert "retrained" in attack(study, 8, "--set", "victim.revision=june", exit_code=2)


def test_it_is_noticed_before_the_first_run_and_by_a_grid(sqlite_lab, wordfoil, monkeypatch):
    study = sqlite_lab()
    monkeypatch.setitem(tiny.WEIGHTS, "film", 0.3)
    assert "retrained" in wordfoil("grid", study.folder, "--attack=deepwordbug", exit_code=2).output


def test_the_server_does_not_start_on_it(sqlite_lab, attack, monkeypatch):
    study = sqlite_lab()
    attack(study, 2)
    monkeypatch.setitem(tiny.WEIGHTS, "film", 0.3)
    with pytest.raises(WordfoilError, match="retrained"):
        _ = study.app


def test_rounding_noise_and_retraining_are_told_apart(sqlite_lab, monkeypatch):
    random = np.random.default_rng(0)

    def varying(spread, order=1):
        def ask(inputs):
            rows = np.array(tiny.victim(inputs))[:, ::order]
            return rows + random.uniform(-spread, spread, rows.shape)

        return ask

    with sqlite_lab().study.session() as session:
        check_unchanged(session, tiny.NAME, None, varying(0.009))
        with pytest.raises(WordfoilError, match="differently each time"):
            check_unchanged(session, tiny.NAME, None, varying(0.1))
        with pytest.raises(WordfoilError, match="but for other classes"):
            check_unchanged(session, tiny.NAME, None, varying(0.009, order=-1))
        monkeypatch.setitem(tiny.WEIGHTS, "film", 1.5)
        with pytest.raises(WordfoilError, match="retrained"):
            check_unchanged(session, tiny.NAME, None, varying(0.009))
