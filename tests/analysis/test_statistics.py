"""Each statistic against values computed elsewhere."""

from math import isnan

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx
from scipy import stats
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.proportion import proportion_confint

from wordfoil import analysis
from wordfoil.analysis.stats.agreement import agreement


@pytest.fixture(scope="module")
def crossed():
    """Unbalanced ratings of 14 texts by 9 raters."""
    random = np.random.default_rng(3)
    size = 150
    frame = pd.DataFrame(
        {
            "attacker": random.choice(["a", "b", "c"], size),
            "success": random.random(size) < 0.6,
            "text": random.integers(14, size=size),
            "rater": random.integers(9, size=size),
        }
    )
    return frame.assign(
        y=0.7 * (frame["attacker"] == "b")
        + 0.4 * frame["success"]
        + random.normal(0, 0.9, 14)[frame["text"]]
        + random.normal(0, 0.5, 9)[frame["rater"]]
        + random.normal(0, 0.6, size)
    )


@pytest.mark.parametrize(("count", "n"), [(41, 170), (0, 5), (7, 7), (1, 2)])
def test_the_wilson_interval_is_statsmodels(count, n):
    found = analysis.proportion(pd.Series([True] * count + [False] * (n - count)))
    assert (found["low"], found["high"]) == approx(proportion_confint(count, n, method="wilson"))
    assert found["rate"] == count / n


def test_the_anova_is_statsmodels_when_no_cell_is_empty(crossed):
    theirs = anova_lm(smf.ols("y ~ attacker * success", crossed).fit(), typ=1)
    ours = analysis.anova(crossed, "y", ["attacker", "success"])
    assert list(ours["F"]) == approx(list(theirs["F"][:3]))
    assert list(ours["p"]) == approx(list(theirs["PR(>F)"][:3]))
    assert [*ours["df"], ours["df_error"].iloc[0]] == list(theirs["df"])


def test_an_empty_cell_costs_the_interaction_a_degree_of_freedom(crossed):
    frame = crossed[(crossed["attacker"] != "c") | crossed["success"]]
    additive = smf.ols("y ~ attacker + success", frame).fit()
    cells = frame.assign(cell=frame["attacker"] + frame["success"].astype(str))
    f, p, df = smf.ols("y ~ cell", cells).fit().compare_f_test(additive)
    ours = analysis.anova(frame, "y", ["attacker", "success"]).loc["interaction"]
    assert (ours["F"], ours["p"], ours["df"]) == approx((f, p, df))
    assert df == 1


def test_the_one_way_anova_is_scipys(crossed):
    theirs = stats.f_oneway(*(own for _, own in crossed.groupby("attacker")["y"]))
    ours = analysis.anova(crossed, "y", ["attacker"]).loc["attacker"]
    assert (ours["F"], ours["p"]) == approx(tuple(theirs))


@pytest.mark.parametrize("values", [[], [1.0], [0.1] * 6, [0.1, 0.1, 0.1, 0.7, 0.7, 0.7]])
def test_without_spread_within_groups_there_is_no_f_and_no_d(values):
    frame = pd.DataFrame({"y": values, "attacker": list("aaabbb")[: len(values)]})
    assert analysis.anova(frame, "y", ["attacker"])["F"].isna().all()
    assert analysis.effect_sizes(frame, "y")["d"].isna().all()


def test_cohens_d_is_students_t_rescaled(crossed):
    a, b = (crossed["y"][crossed["attacker"] == name] for name in "ab")
    d = stats.ttest_ind(a, b).statistic * np.sqrt(1 / len(a) + 1 / len(b))
    pairs = analysis.effect_sizes(crossed, "y")
    assert list(pairs.index) == ["a - b", "a - c", "b - c"]
    assert pairs["d"]["a - b"] == approx(d)
    assert pairs["low"]["a - b"] == approx(analysis.cohens_d(a, b, alpha=0.05 / 6)["low"])


def test_pearsons_interval_is_scipys(crossed):
    theirs = stats.pearsonr(crossed["y"], crossed["text"])
    ours = analysis.pearson(crossed, "y", "text")
    assert (ours["r"], ours["low"], ours["high"]) == approx(
        (theirs.statistic, *theirs.confidence_interval())
    )


def test_a_perfect_correlation_is_its_own_interval_and_a_constant_has_none():
    frame = pd.DataFrame({"x": [1, 2, 3, 4, 5], "twice": [2, 4, 6, 8, 10], "same": [0.1] * 5})
    assert analysis.pearson(frame, "x", "twice") == {"r": 1, "low": 1, "high": 1, "n": 5}
    falling = analysis.pearson(frame.assign(twice=0.3 - frame["x"] / 7), "x", "twice")
    assert falling == {"r": -1, "low": -1, "high": -1, "n": 5}
    assert isnan(analysis.pearson(frame, "x", "same")["r"])
    assert isnan(analysis.pearson(frame[:2], "x", "twice")["low"])


@pytest.mark.parametrize(
    ("level", "published"), [("nominal", 0.743), ("ordinal", 0.815), ("interval", 0.849)]
)
def test_alpha_is_that_of_krippendorffs_worked_example(level, published):
    observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    rows = [(unit, int(v)) for row in observers for unit, v in enumerate(row) if v != "."]
    ratings = pd.DataFrame(rows, columns=["item_id", "value"])
    assert analysis.krippendorff_alpha(ratings, level) == approx(published, abs=5e-4)


def test_alpha_takes_the_order_of_words_from_the_caller_and_never_from_the_alphabet():
    def alpha(values, **options):
        frame = pd.DataFrame({"item_id": np.arange(10) // 2, "value": values})
        return analysis.krippendorff_alpha(frame, **options)

    places, order = (
        pd.Series([0, 1, 1, 1, 2, 3, 3, 3, 0, 2]),
        ["never", "seldom", "often", "always"],
    )
    words = places.map(order.__getitem__)
    assert alpha(words, order=order) == alpha(places)
    assert alpha(pd.Categorical(words, order, ordered=True)) == alpha(places)
    assert alpha((places + 8).astype(str)) == alpha(places)
    assert alpha(words, level="nominal") == approx(alpha(places, level="nominal"))
    assert alpha(np.where(places > 1, "yes", "no")) == approx(alpha(places > 1))
    for unordered in (words, words.astype("category")):
        with pytest.raises(ValueError, match=r"are words, such as 'never'.*order="):
            alpha(unordered)
    with pytest.raises(ValueError, match="order lacks the answer 'always'"):
        alpha(words, order=order[:3])


@pytest.mark.parametrize("rows", [[], [(1, 3), (2, 5)], [(1, 4), (1, 4), (2, 4), (2, 4)]])
def test_alpha_needs_pairs_that_vary(rows):
    assert isnan(analysis.krippendorff_alpha(pd.DataFrame(rows, columns=["item_id", "value"])))


def test_agreement_on_meaning_is_that_published_for_incrediblae(shared_data):
    path = shared_data / "ratings_incrediblae" / "InCrediblAE_Manual_Evaluation_Dataset.csv"
    wide = pd.read_csv(path).filter(like="stance")
    assert analysis.cohens_kappa(wide, *wide.columns[:2]) == approx(0.5241, abs=5e-5)

    def of(columns):
        ratings = wide[columns].melt(ignore_index=False).dropna().reset_index(names="item_id")
        return agreement(ratings.assign(criterion="meaning")).loc["meaning"]

    assert of(wide.columns[:2])["exact"] == approx(0.701, abs=5e-4)
    # The alphas are those of the `krippendorff` package.
    assert of(wide.columns[:2])["alpha"] == approx(0.524029, abs=1e-6)
    assert of(wide.columns)["alpha"] == approx(0.594149, abs=1e-6)


@pytest.mark.filterwarnings("ignore::statsmodels.tools.sm_exceptions.ConvergenceWarning")
def test_the_mixed_model_is_statsmodels(crossed):
    # Only some rows have a worker, as only people's examples do.
    frame = crossed.assign(worker=crossed["rater"].where(crossed["attacker"] != "a"), everyone=0)
    dummies = pd.get_dummies(frame["worker"].astype("Int64"), prefix="w", dtype=float)
    parts = {"text": "0 + C(text)", "worker": "0 + " + " + ".join(dummies)}
    theirs = smf.mixedlm(
        "y ~ attacker * success", frame.join(dummies), groups="everyone", vc_formula=parts
    ).fit(reml=True, method="bfgs", gtol=1e-8)

    ours = analysis.mixed_model(frame, "y", ["attacker", "success"], ["text", "worker"])

    assert list(ours.sd.values()) == approx(np.sqrt([*theirs.vcomp, theirs.scale]), rel=1e-3)
    assert list(ours.cells["estimate"]) == approx(list(theirs.predict(ours.cells)), abs=1e-4)
    # statsmodels' errors also allow for the uncertain variances, so they differ a little.
    assert ours.cells["se"][0] == approx(theirs.bse["Intercept"], rel=0.02)
    last = theirs.wald_test(np.eye(len(theirs.params))[4:6], scalar=True)
    assert ours.tests["chi2"]["interaction"] == approx(last.statistic, rel=0.05)


def test_in_a_balanced_design_the_mixed_model_is_the_paired_t_test():
    random = np.random.default_rng(0)
    before = random.normal(size=12) * 2
    after = before + random.normal(0.5, 1, 12)
    frame = pd.DataFrame(
        {"y": [*before, *after], "text": [*range(12)] * 2, "attacker": ["a"] * 12 + ["b"] * 12}
    )
    paired = stats.ttest_rel(after, before).statistic
    model = analysis.mixed_model(frame, "y", ["attacker"], ["text"])
    assert model.tests["chi2"]["attacker"] == approx(paired**2, rel=1e-3)
    assert model.tests["df_error"]["attacker"] == approx(11, rel=1e-3)
    assert model.tests["p"]["attacker"] == approx(stats.ttest_rel(after, before).pvalue, rel=1e-2)

    frame["original"] = frame["attacker"] == "a"
    (cell,) = analysis.mixed_model(
        frame, "y", ["attacker"], ["text"], "original"
    ).cells.itertuples()
    assert cell.estimate == approx(np.mean(after - before))
    interval = stats.ttest_rel(after, before).confidence_interval()
    assert (cell.low, cell.high) == approx(tuple(interval), rel=1e-3)


def test_the_mixed_model_has_the_degrees_of_freedom_of_a_split_plot_anova():
    """Three conditions of four workers, who each made three successes and three failures."""
    random, worker = np.random.default_rng(4), np.arange(72) // 6
    frame = pd.DataFrame({"attacker": worker // 4, "worker": worker, "success": [True, False] * 36})
    frame["y"] = random.normal(0, 1, 12)[worker] + random.normal(0, 1, 72)
    tests = analysis.mixed_model(frame, "y", ["attacker", "success"], ["worker"]).tests
    assert list(tests["df_error"]) == approx([9, 57, 57], rel=1e-3)
    between = stats.f_oneway(*frame.groupby("worker")["y"].mean().to_numpy().reshape(3, 4))
    assert (tests["F"]["attacker"], tests["p"]["attacker"]) == approx(tuple(between), rel=1e-3)


def test_the_mixed_model_declines_what_it_cannot_fit(crossed):
    def fit(frame):
        return analysis.mixed_model(frame, "y", ["attacker"], ["text"])

    assert fit(crossed[:0]) is None
    assert fit(crossed.assign(y=3)) is None
    assert fit(crossed.assign(y=crossed["text"])) is None
    assert fit(crossed.drop_duplicates("text")) is None
