"""The study of Mozes et al. (2021), through the code that a live study uses."""

import json
import re
from dataclasses import astuple
from pathlib import Path

import pytest
from matplotlib.figure import Figure
from pytest import approx

from benchmarks import calibration
from tests.report.builder import building, composed, table, written
from wordfoil import analysis
from wordfoil.analysis.planning.spread import MOZES, spread_of
from wordfoil.analysis.planning.study_plan import MOZES_CHANGES
from wordfoil.wording import number


def leaves(tree, path=()):
    for key, value in tree.items():
        yield from (
            leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]
        )


def test_every_expected_value_is_reproduced(mozes_results, shared_data):
    expected = json.loads((shared_data / "mozes2021/expected_results.json").read_text())
    wanted, found = dict(leaves(expected)), dict(leaves(mozes_results))
    assert len(wanted) > 200
    for path, value in wanted.items():
        assert found[path] == (None if value is None else approx(value, rel=1e-5, abs=0)), path
    for outcome, pairs in expected["effect_sizes"]["naturalness_delta"].items():
        assert set(mozes_results["effect_sizes"]["naturalness_delta"][outcome]) == set(pairs)


def test_what_the_paper_left_out(mozes_results):
    people = mozes_results["attacks"]["human"]
    assert round(people["queries_per_valid_success"]) == 66
    assert not people["provisional"]
    originals = mozes_results["originals"]
    assert (originals["rated"], originals["doubted"]) == (170, 14)
    assert [round(170 * originals[f"{key}_rate"]) for key in ("valid", "natural_valid")] == [
        156,
        97,
    ]
    assert mozes_results["minutes_per_text"]["human"]["mean"] == approx(11.13, abs=0.005)
    # The alphas are those of the `krippendorff` package.
    alphas = {name: found["alpha"] for name, found in mozes_results["agreement"].items()}
    assert alphas == approx({"sentiment": 0.679156, "naturalness": 0.262661}, abs=1e-6)
    model = mozes_results["mixed_model"]["naturalness_delta"]
    assert set(model["sd"]) == {"original", "example", "worker", "residual"}


def test_every_table_and_figure_comes_in_both_formats(mozes):
    for folder, suffixes, least in (("tables", "csv tex", 20), ("figures", "svg pdf", 10)):
        first, second = (
            {path.stem for path in (mozes / "report" / folder).glob(f"*.{suffix}")}
            for suffix in suffixes.split()
        )
        assert first == second and len(first) >= least


def test_an_attacker_keeps_its_colour(mozes):
    figures = mozes / "report" / "figures"
    for name in ("success", "budget", "naturalness", "words-changed", "substitution-rate"):
        drawing = (figures / f"{name}.svg").read_text(encoding="utf-8")
        assert "#3b4cca" in drawing and "#d55e00" in drawing


@pytest.fixture(scope="module")
def by_default(mozes):
    return composed(mozes, measure=False)


def test_a_notebook_gets_the_reports_numbers(mozes, by_default):
    examples, results = analysis.load_frames(mozes).examples, by_default.results
    kept = examples[examples["verdict"] == "match"]
    tests = analysis.anova(kept, "naturalness_delta", ["attacker", "success"])
    assert tests.loc["attacker"].to_dict() == results["anova"]["naturalness_delta"]["attack"]
    pairs = analysis.effect_sizes(kept[kept["success"]], "queries").drop(
        columns=["first", "second"]
    )
    assert pairs.to_dict("index") == results["effect_sizes"]["queries"]["successful"]
    people = analysis.success_rates(examples).loc["human"]
    assert people["valid_successes"] == 41
    assert (people["success_low"], people["success_high"]) == approx((0.368, 0.610), abs=0.0005)
    own = examples[examples["human"]]
    assert analysis.proportion(own["success"], own["worker"])["low"] == people["success_low"]


def test_by_default_only_p_and_intervals_differ_from_the_published_way(by_default, mozes_results):
    keys = ("anova", "effect_sizes", "correlations", "mixed_model", "attacks")
    ours = dict(leaves({key: by_default.results[key] for key in keys}))
    theirs = dict(leaves({key: mozes_results[key] for key in keys}))
    assert ours.keys() == theirs.keys()
    changed = {
        (path[0], path[-1].removeprefix("df_").removeprefix("F_").removeprefix("error_"))
        for path, value in theirs.items()
        if value is not None and ours[path] != value
    }
    assert changed == {
        *(("anova", key) for key in ("p", "adjusted")),
        *((topic, end) for topic in ("effect_sizes", "correlations") for end in ("low", "high")),
    }


def test_the_paired_d_leads_and_gets_the_stars(by_default):
    pair = by_default.results["effect_sizes"]["substitution_rate"]["successful"]["bae - textfooler"]
    assert (pair["d"], pair["paired_d"]) == approx((-0.62, 0.39), abs=0.005)
    headers = [column.header for column in table(by_default, "cohens-d-substitution-rate").columns]
    assert headers.index("Paired d") < headers.index("Unpaired d")
    [figure] = [f for f in by_default.figures if f.caption.name == "cohens-d-substitution-rate"]
    figure.draw(canvas := Figure())
    drawn = {text.get_text() for text in canvas.axes[0].texts}
    assert number(-pair["paired_d"]) in drawn and "0.62*" not in drawn


def test_a_few_phrases_among_imported_edits_do_not_hide_the_misspellings(by_default):
    assert any("Not every algorithm kept to" in caution for caution in by_default.cautions)
    assert not any("could insert words" in caution for caution in by_default.cautions)


def test_the_report_says_when_it_is_computed_as_published(mozes, mozes_results, by_default):
    page = (mozes / "report" / "index.html").read_text(encoding="utf-8")
    assert mozes_results["as_published"] and "naturalness lost? (as published)" in page
    assert any("computed as published" in caution for caution in mozes_results["cautions"])
    captions = [block.caption for block in (*by_default.tables, *by_default.figures)]
    told = str([captions, by_default.methods["Statistics"], by_default.cautions]).lower()
    assert not by_default.results["as_published"]
    assert "as published" not in told and "independent" not in told


def test_each_analysis_has_its_method_once_and_each_named_file_exists(mozes, by_default):
    told = " ".join(by_default.methods["Statistics"])
    for method in ("Wilson", "McNemar", "sums of squares", "REML", "pooled SD", "Fisher"):
        assert told.count(method) == 1
    page = (mozes / "report" / "index.html").read_text(encoding="utf-8")
    named = re.findall(r'class="files">([\w/.-]+)', page)
    assert "paper_methods.tex" in named
    assert [name for name in named if not (mozes / "report" / name).is_file()] == []


def test_the_manuals_notebook_runs_and_lists_real_columns_and_every_key(mozes, mozes_results):
    manual = (Path(__file__).parents[2] / "docs" / "results.md").read_text(encoding="utf-8")
    names = {}
    exec(manual.split("```python")[1].split("```")[0].replace('"study"', repr(str(mozes))), names)
    for frame, columns in re.findall(r"^\| `(\w+)` \|[^|]+\|(.*)\|$", manual, re.MULTILINE):
        assert set(re.findall(r"`(\w+)`", columns)) <= set(getattr(names["frames"], frame))
    files = {Path(name).stem.removesuffix("-column") for name in mozes_results["files"]}
    public = {*mozes_results, *files, *analysis.__all__}
    assert [name for name in public if not re.search(rf"[`.]{name}[`(]", manual)] == []


def test_valid_success_has_its_yardsticks(mozes_results, by_default):
    originals, stability = mozes_results["originals"], mozes_results["stability"]
    assert (originals["valid_rate"], originals["natural_valid_rate"]) == (156 / 170, 97 / 170)
    assert table(by_default, "success").rows()[0] == (
        ["Originals", "170", "–", "170", "91.8 [86.7, 95.0]", "57.1 [49.5, 64.3]"]
    )
    assert 0.14 < stability["verdicts_changed"] < 0.24
    for ratings, share in stability["by_ratings"].items():
        assert MOZES_CHANGES[int(ratings)] == round(share, 2)
    assert mozes_results["attrition"] is None  # the data names only those who finished


def test_an_empty_study_has_the_same_keys(mozes_results, tmp_path):
    with building(tmp_path):
        pass
    assert list(written(tmp_path)[0]) == list(mozes_results)


def test_what_a_reviewer_finds(mozes_results):
    keys = ("human", "bae", "genetic", "textfooler", "sememepso")
    attacks, pairs = mozes_results["attacks"], mozes_results["comparisons"]["valid_success"]

    def each(name):
        return [round(attacks[key][name]) for key in keys]

    assert each("natural_valid_successes") == [17, 20, 28, 53, 74]
    assert each("queries_per_valid_success_probes_charged") == [750, 1166, 21916, 584, 172925]
    assert each("queries_per_valid_success_probes_free") == [66, 637, 21916, 393, 172925]
    assert [round(pairs[f"{key} - human"]["p"], 2) for key in keys[1:3]] == [0.14, 0.34]
    assert pairs["human - textfooler"]["p_adjusted"] < 0.001
    # A bootstrap over the 43 workers gives 37.1 to 60.8.
    people = attacks["human"]
    assert (people["success_low"], people["success_high"]) == approx((0.368, 0.610), abs=0.0005)
    assert mozes_results["findings"][0].endswith(
        "People, BAE-R and Genetic did not clearly differ."
    )
    assert "bae - human" in mozes_results["effect_sizes"]["log_queries"]["successful"]


def test_the_plans_and_the_benchmarks_variances_are_this_studys(mozes):
    examples = analysis.load_frames(mozes).examples
    for outcome, stated in (("valid_success", MOZES), ("success", calibration.SUCCESS)):
        assert astuple(spread_of(examples, outcome))[:3] == approx(astuple(stated)[:3], abs=0.001)


def test_every_figure_also_comes_one_column_wide(mozes):
    widths = {
        path.stem: float(re.search(r'width="([\d.]+)pt"', path.read_text(encoding="utf-8"))[1]) / 72
        for path in (mozes / "report" / "figures").glob("*.svg")
    }
    wide = [name for name in widths if not name.endswith("-column")]
    assert {(widths[name], round(widths[f"{name}-column"], 1)) for name in wide} == {(7, 3.3)}
