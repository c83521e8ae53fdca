"""wordfoil grid: which cells it runs, and that its numbers are those of the runs."""

from statistics import fmean

import pandas as pd
import pytest
from scipy import stats
from sqlalchemy import select

from tests.attacks.fakes import FakeSimilarity
from tests.report.comparison import victims
from tests.report.comparison.conftest import EASY, HARD, results
from wordfoil.analysis.data.frames import load_frames
from wordfoil.attacks.bodega_score import bodega_scores
from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.errors import WordfoilError
from wordfoil.settings.overrides import parsed
from wordfoil.study.design.settings import Settings
from wordfoil.study.folder import open_study
from wordfoil.study.runs.grid import Axis, plan_cells
from wordfoil.study.runs.grid_presets import PRESETS, Preset
from wordfoil.study.storage.tables import Example, Original

pytestmark = pytest.mark.usefixtures("fakes_throughout")

BOTH = ("--victim", f"easy={EASY}", "--victim", f"hard={HARD}")
TWO = ("--attack", "beam", "--attack", "deepwordbug")


def planned(victims=(), attacks=(), varied=(), assignments=(), preset=None):
    chosen = PRESETS[preset] if preset else Preset()
    return plan_cells(Settings(), victims, attacks, varied, parsed(assignments), chosen)


def test_every_figure_follows_from_the_stored_examples(wordfoil, study):
    output = wordfoil("grid", study, *BOTH, *TWO, "--set", "attacks.budget=12").output
    found, examples = results(study), load_frames(study).examples
    assert len(found["cells"]) == len(found["runs"]) == 4
    assert any(0 < cell["success_rate"] < 1 for cell in found["cells"])
    table = pd.read_csv(study / "grid/tables/comparison.csv").set_index("victim")
    for cell in found["cells"]:
        run = found["runs"][str(cell["run_id"])]
        assert (run["victim"].split(":")[1], run["name"]) == (cell["victim"], cell["attacker"])
        own = examples[examples["run_id"] == cell["run_id"]]
        triples = own[["original", "text", "success"]].to_numpy().tolist()
        scores = [one.score for one in bodega_scores(triples, FakeSimilarity("any"))]
        low, high = stats.ttest_1samp(scores, 0).confidence_interval()
        expected = {
            "attacked": len(own),
            "bodega": fmean(scores),
            "bodega_low": max(low, 0),
            "bodega_high": min(high, 1),
            "success_rate": fmean(own["success"]),
            "queries": fmean(own["queries"]),
        }
        assert {key: cell[key] for key in expected} == pytest.approx(expected)
        assert table[f"{run['name']}_bodega"][cell["victim"]] == pytest.approx(fmean(scores))
        assert f"{fmean(scores):.2f} / {fmean(own['success']):.2f} / " in output
    assert table["attacked"].to_dict() == {"easy": 5, "hard": 4}
    assert "stand-in for BLEURT-20" in output
    assert "n = 4 to 5 attacked of 6 " in (study / "grid/tables/cells.tex").read_text()


def test_it_resumes_and_repeats_nothing(wordfoil, study, tmp_path, monkeypatch):
    attack, calls = LoadedAttack.attack, []

    def interrupted(*given):
        calls.append(given)
        if len(calls) == 9:
            raise KeyboardInterrupt
        return attack(*given)

    monkeypatch.setattr(LoadedAttack, "attack", interrupted)
    command = ("grid", study, *BOTH, *TWO)
    assert "the same command resumes" in wordfoil(*command, exit_code=130).output
    wordfoil(*command)
    first = results(study)
    wordfoil(*command)
    assert len(calls) == 4 * 6 + 1
    assert results(study) == first


def test_it_shares_runs_with_attack_and_keeps_to_its_texts(wordfoil, study):
    wordfoil("attack", study, "--attack", "deepwordbug")
    victims.seen.clear()
    wordfoil("grid", study, "--attack", "deepwordbug", "--limit", 2)
    # One text shows how many classes it has, the originals that it is not noisy, and four stored
    # examples that it was not retrained.
    with open_study(study) as opened, opened.session() as session:
        stored = session.scalars(select(Example.text).order_by(Example.id).limit(4)).all()
        originals = session.scalars(select(Original.text)).all()
    assert set(victims.seen) == {"A short text.", *originals, *stored}
    [cell] = results(study)["cells"]
    assert (cell["run_id"], cell["attacked"]) == (1, 2)


def test_an_attack_runs_once_where_a_setting_is_not_its_own(wordfoil, study):
    varied = ("--vary", "attacks.beam.b=1,4", "--vary", "attacks.genetic.population=5,6")
    output = wordfoil("grid", study, *TWO, *varied).output
    found = results(study)
    assert [(c["attacker"], c["b"], c["run_id"]) for c in found["cells"]] == [
        ("beam", "1", 1),
        ("beam", "4", 2),
        ("deepwordbug", None, 3),
    ]
    assert [run["settings"].get("attacks.beam.b") for run in found["runs"].values()] == [1, 4, None]
    assert "Varying genetic.population changed none" in output
    drawn = [name for name in found["files"] if name.endswith("svg")]
    assert drawn == ["figures/ablation-b-column.svg", "figures/ablation-b.svg"]


def test_a_victim_that_gets_nothing_right(wordfoil, study):
    contrary = ("--victim", "tests.report.comparison.victims:contrary", "--limit", 2)
    output = wordfoil("grid", study, *contrary, *TWO, "--vary", "attacks.beam.k=1,2").output
    assert {(cell["attacked"], cell["bodega"]) for cell in results(study)["cells"]} == {(0, None)}
    assert "nan" not in output.lower()
    assert "Every text was skipped" in output


def test_without_a_similarity_model_the_rest_stands(wordfoil, study):
    flags = ("--attack", "deepwordbug", "--set", "report.bodega=false", "--vary", "seed=1,2")
    assert "semantic part is missing" in wordfoil("grid", study, *flags).output
    assert all(c["bodega"] is None and c["success_rate"] > 0 for c in results(study)["cells"])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (
            ("--victim", EASY, "--victim", "tests.report.comparison.victims:three"),
            "has the classes 0, 1, 2",
        ),
        (
            ("--victim", EASY, "--victim", "tests.report.comparison.victims:absent"),
            "has no function absent",
        ),
        (("--victim", f"a={EASY}", "--victim", f"a={HARD}"), "--victim LABEL=NAME"),
        (("--attack", "baem"), "Did you mean"),
        (("--vary", "attacks.beam.k=3"), "two or more values"),
        (("--vary", "attacks.beam.k=3,0"), "--vary: attacks.beam.k = 0"),
        (("--vary", "k=3,4"), "did you mean attacks.beam.k"),
        (("--vary", "title=a,b"), "no attack depends on that"),
        (("--vary", "victim.name=a,b"), "--victim"),
        (("--vary", "attacks.beam.h=1,2", "--preset", "ablate-h"), "varied twice"),
        (("--preset", "pr2"), "--victim bert=NAME"),
        (("--attack", "pwws", "--set", "resources.wordnet=absent"), "resources.wordnet"),
        (("--out", "{study}/study.toml/grid"), "Cannot"),
    ],
)
def test_a_mistake_shows_before_any_attack(wordfoil, study, flags, message):
    flags = [flag.format(study=study) for flag in flags]
    assert message in wordfoil("grid", study, *TWO, *flags, exit_code=2).output
    assert load_frames(study).runs.empty


def test_keys_move_together_and_lists_stay_whole():
    cells = planned(attacks=["beam"], varied=["attacks.beam.k, attacks.beam.b=2,5", "seed=1,2"])
    found = [(c.settings.attacks.beam.k, c.settings.attacks.beam.b, c.settings.seed) for c in cells]
    assert found == [(2, 2, 1), (2, 2, 2), (5, 5, 1), (5, 5, 2)]
    assert cells[1].point == {"k = b": "2", "seed": "2"}
    members = Axis.parse('attacks.ensemble.members=["bae", "beam"],["pwws"]', Settings())
    assert members.values == ('["bae", "beam"]', '["pwws"]')


def test_victims_are_named_and_labelled(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lr=0.1").mkdir()
    given = ["lr=0.1", "owner/model", "mine=owner/other", "https://model.invalid/v1?size=small"]
    assert [(c.victim, c.settings.victim.name) for c in planned(given, ["beam"])] == [
        ("lr=0.1", str(tmp_path.resolve() / "lr=0.1")),
        ("model", "owner/model"),
        ("mine", "owner/other"),
        ("v1?size=small", given[3]),
    ]


def test_only_the_study_s_own_victim_keeps_its_revision():
    settings = Settings.model_validate({"victim": {"name": "a/own", "revision": "abc"}})
    cells = plan_cells(settings, ["a/own", "a/other"], ["beam"], [], {}, Preset())
    assert [cell.settings.victim.revision for cell in cells] == ["abc", ""]
    with pytest.raises(WordfoilError, match="no victim"):
        plan_cells(settings, [], [], [], {"victim.name": ""}, Preset())


def test_presets_hold_the_paper_s_settings():
    def beams(preset, *assignments):
        cells = planned(["BiLSTM=a/a", "a/bert", "roberta=a/c"], [], [], assignments, preset)
        chosen = ((c.attack, c.settings.attacks.beam) for c in cells if "beam" in c.attack)
        return [f"{beam.k}/{beam.b}/{beam.h}{'L' * ('lime' in name)}" for name, beam in chosen]

    assert beams("hn") == ["20/20/10", "20/20/5L", "10/10/10L"]
    assert beams("pr2") == ["25/50/30", "60/80/10", "60/80/10"]
    assert beams("fc") == ["10/30/10", "10/30/10L", "60/80/10"]
    assert beams("rd") == ["10/30/10", "10/10/10", "20/40/20"]
    assert beams("c19", "attacks.beam.h=1") == ["15/30/1", "10/30/1", "40/60/1"]
    assert beams("ablate-k")[:3] == ["10/10/10", "40/40/10", "100/100/10"]
    assert beams("ablate-b")[:3] == ["40/30/10", "40/50/10", "40/70/10"]
    assert beams("ablate-h")[:2] == ["10/10/10", "10/10/20"]
    assert beams("ablate-importance")[:2] == ["10/10/10", "10/10/10L"]
