"""wordfoil attack: saving, resuming, and telling runs apart."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import select

from tests.attacks.fakes import Spy, sentiment
from tests.originals import new_original
from wordfoil.attacks.registry import attack_names
from wordfoil.study.design.settings import Settings
from wordfoil.study.folder import open_study
from wordfoil.study.new_folder import new_study
from wordfoil.study.runs import attacking
from wordfoil.study.runs.identity import Identity
from wordfoil.study.runs.selection import Selection, choose_texts
from wordfoil.study.storage.database import writing
from wordfoil.study.storage.tables import Attempt, Example, Iteration, Participant, Run
from wordfoil.version import __version__

pytestmark = pytest.mark.usefixtures("fake_models")

TEXTS = [("a great film", 1), ("a dull plot", 0), ("an awful tale", 1), ("a nice story", 1)]


@pytest.fixture
def folder(tmp_path):
    settings = Settings.model_validate({"victim": {"name": "spy", "revision": "abc"}})
    with new_study(tmp_path / "study", settings) as study, study.session() as session:
        session.add_all(new_original(text=text, label=label) for text, label in TEXTS)
        session.commit()
    return study.folder


@pytest.fixture
def session(folder):
    with open_study(folder) as study, study.session() as session:
        yield session


@pytest.fixture(autouse=True)
def spy(monkeypatch):
    victim = Spy()

    def load(settings):
        victim.name, victim.revision = settings.victim.name, settings.victim.revision or "newest"
        return victim

    monkeypatch.setattr(attacking, "victim_of", load)
    return victim


def rows(session, table):
    session.rollback()
    return session.scalars(select(table).order_by(table.id)).all()


def test_a_run_stores_its_results_and_all_that_they_depend_on(wordfoil, folder, session, spy):
    output = wordfoil("attack", folder, "--seed", 7, "--budget", 50).output

    [run], examples = rows(session, Run), rows(session, Example)
    assert (run.attacker, run.victim, run.victim_revision) == ("beam", "spy", "abc")
    assert (run.seed, run.planned, run.version) == (7, 4, __version__)
    assert (run.settings["attacks.budget"], run.settings["attacks.beam.k"]) == (50, 10)
    assert run.resources["masked_lm"] == {
        "name": "distilbert/distilroberta-base",
        "revision": "1",
        "stands_in_for": "RoBERTa-large",
    }
    assert [e.outcome for e in examples] == ["success", "success", "skipped", "success"]
    assert all(e.probabilities == spy.row(e.text) for e in examples)
    assert all(e.substitution_rate == len(e.edits) / 3 for e in examples)
    assert sum(e.queries for e in examples) == len(spy.seen)
    mean = (len(spy.seen) - 1) / 3
    assert re.search(rf"beam +1 +4 +1 +100\.0% +{mean:.1f} +\d+\.\d% +\d\.\d s", output)
    assert "distilroberta-base for RoBERTa-large" in output


def test_it_resumes_with_a_larger_limit_and_repeats_nothing(wordfoil, folder, session, spy):
    wordfoil("attack", folder, "--limit", 1)
    assert rows(session, Run)[0].planned == 1
    wordfoil("attack", folder, "--limit", 3)
    wordfoil("attack", folder, "--limit", 3)
    assert [run.planned for run in rows(session, Run)] == [3]
    assert [example.text_id for example in rows(session, Example)] == [1, 2, 3]
    assert spy.seen.count(TEXTS[0][0]) == 1


def test_ctrl_c_keeps_every_finished_text(wordfoil, folder, session, spy):
    def interrupted(text):
        if "plot" in text and "dull" not in text:
            raise KeyboardInterrupt
        return sentiment(text)

    spy.logit = interrupted
    assert "resumes" in wordfoil("attack", folder, exit_code=130).output
    assert len(rows(session, Example)) == 1
    spy.logit = sentiment
    wordfoil("attack", folder)
    assert [(e.run_id, e.text_id) for e in rows(session, Example)] == [(1, i) for i in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("change", "runs_made"),
    [
        ("attacks.beam.k=2", 2),
        ("attacks.budget=9", 2),
        ("seed=1", 2),
        ("constraints.substitutions_only=true", 2),
        ("resources.masked_lm=another", 2),
        ("victim.precision=bf16", 2),
        ("victim.name=another", 2),
        ("attacks.beam.lime_samples=9", 1),
        ("attacks.bae.candidates=9", 1),
        ("resources.synonyms=absent.json", 1),
        ("title=Another", 1),
        ("victim.name=spy", 1),
    ],
)
def test_only_a_setting_that_matters_makes_a_new_run(wordfoil, folder, session, change, runs_made):
    wordfoil("attack", folder, "--limit", 1)
    wordfoil("attack", folder, "--limit", 1, "--set", change)
    assert len(rows(session, Run)) == len(rows(session, Example)) == runs_made


def test_an_edited_word_list_makes_a_new_run(wordfoil, folder, session, tmp_path):
    path = tmp_path / "words.json"
    for word in ("poor", "poor", "dull"):
        path.write_text(f'{{"great": ["{word}"]}}')
        wordfoil("attack", folder, "--attack", "genetic", "--set", f"resources.synonyms={path}")
    assert len(rows(session, Run)) == 2


def test_another_victim_does_not_inherit_the_revision(wordfoil, folder, session):
    wordfoil("attack", folder, "--set", "victim.name=other")
    wordfoil("attack", folder, "--set", "victim.revision=abc", "--set", "victim.name=other")
    assert [run.victim_revision for run in rows(session, Run)] == ["newest", "abc"]


def test_results_after_an_upgrade_note_their_version(wordfoil, folder, session, monkeypatch):
    wordfoil("attack", folder, "--limit", 1)
    monkeypatch.setattr(attacking, "__version__", "99")
    wordfoil("attack", folder, "--limit", 2)
    assert [e.details for e in rows(session, Example)] == [{}, {"version": "99"}]


def test_two_at_once_duplicate_nothing(folder, session):
    both = Barrier(2, timeout=30)

    def in_step(text):
        if text == TEXTS[0][0]:
            both.wait()
        return sentiment(text)

    def attack(_):
        with open_study(folder) as study, study.session() as own:
            [runner] = attacking.prepare(study.settings, ["deepwordbug"], Spy(in_step), session=own)
            attacking.run(own, runner, choose_texts(own, Selection()))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(attack, range(2)))
    assert len(rows(session, Run)) == 1
    assert sorted(example.text_id for example in rows(session, Example)) == [1, 2, 3, 4]


def test_worked_on_means_what_counted_people_tried_in_task_4(wordfoil, folder, session):
    def attempt(text_id, task=4, iterations=2, **person):
        name = f"{text_id} {task} {iterations} {person}"
        return Attempt(
            participant=Participant(pseudonym=name, role="editor", **person),
            iterations=[Iteration(number=number, text="") for number in range(iterations)],
            position=0,
            task=task,
            text_id=text_id,
            label=1,
        )

    with writing(session):
        session.add_all([attempt(1, task=3), attempt(1, iterations=1)])
        session.add_all([attempt(2, preview=True), attempt(3, excluded=True)])
    assert "Nobody has attempted" in wordfoil("attack", folder, "--worked-on", exit_code=2).output
    with writing(session):
        session.add_all([attempt(4), attempt(4, iterations=3)])
    wordfoil("attack", folder, "--worked-on", "--limit", 1)
    assert [example.text_id for example in rows(session, Example)] == [4]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--attack", "beem"], "Did you mean beam?"),
        (["--attack", "genetic", "--set", "resources.synonyms=absent.json"], "absent.json"),
        (["--set", "attacks.beam.k=many"], "attacks.beam.k"),
        (["--set", "victim.name="], "no victim"),
        (["--set", 'task.labels=["positive", "negative"]'], "in that order"),
        (["--seed", 2**31], "too large"),
        (["--budget", 0], "--budget"),
    ],
)
def test_a_mistake_shows_before_the_first_text(wordfoil, folder, session, spy, arguments, message):
    result = wordfoil("attack", folder, "--attack", "beam", *arguments, exit_code=2)
    assert message in result.output
    assert spy.seen == rows(session, Run) == []


def test_a_table_without_successes_has_no_nan(wordfoil, folder):
    assert re.search(r"0\.0% +1\.0 +- ", wordfoil("attack", folder, "--budget", 1).output)


def test_the_help_names_every_attack(wordfoil):
    text = re.sub(r"-\n\s+", "-", wordfoil("attack", "--help").output)
    assert set(attack_names()) <= set(re.findall(r"[\w-]+", text))


def test_a_new_setting_at_its_default_makes_no_new_run():
    def identity(**settings):
        settings = {f"attacks.beam.{key}": value for key, value in settings.items()}
        return Identity("beam", "victim", None, 0, None, "text", settings, {})

    stored_before_h_existed = identity(k=3)
    assert identity(k=3, h=10).matches(stored_before_h_existed)
    assert not identity(k=3, h=9).matches(stored_before_h_existed)
    assert not identity(k=10).matches(stored_before_h_existed)
