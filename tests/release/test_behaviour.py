import pytest

from tests.release import scenario
from tests.release.pins import differences, pin

# Another processor rounds the helper models' scores differently.
TOLERANCE = 1e-3


@pytest.fixture
def study(release, tmp_path):
    """As the release stored it, with simulated participants and unfinished runs."""
    return scenario.restore(release, tmp_path / "study")


def test_a_new_study_has_every_key_with_its_default(release, tmp_path):
    assert differences(pin(release, "settings"), scenario.defaults(tmp_path)) == []


def test_stored_runs_resume_as_the_same_runs_with_the_same_results(release, study):
    scenario.attack(study, 3)
    found, pinned = scenario.results(study), pin(release, "resumed")
    if release.name == "f98af7a":
        # Its frugal held words to less, so today's begins a new run and leaves that one alone.
        assert len(found.pop("frugal#2")) == len(pinned["frugal"])
        del pinned["frugal"][1:]
    assert found == pinned


def test_a_changed_setting_still_makes_a_new_run(release, study):
    scenario.attack(study, 1, "attacks.deepwordbug.max_distance=7", names=["deepwordbug"])
    assert scenario.results(study).keys() - pin(release, "resumed").keys() == {"deepwordbug#2"}


@pytest.mark.parametrize("name", ["report", "exports", "grid", "routes"])
def test_files_numbers_and_routes_are_as_they_were(release, study, name):
    assert differences(pin(release, name), getattr(scenario, name)(study), TOLERANCE) == []


def test_a_plug_in_written_for_the_release_does_what_it_did(release, tmp_path, monkeypatch):
    assert scenario.plug_ins(tmp_path, monkeypatch) == pin(release, "plug_ins")
