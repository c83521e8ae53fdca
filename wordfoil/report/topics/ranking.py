"""The report's first findings, which rank the attackers only as far as the tests support it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

import numpy as np
import pandas as pd

from wordfoil.analysis.data.verdicts import votes
from wordfoil.analysis.stats.agreement import agreement
from wordfoil.analysis.stats.comparisons import hits_of
from wordfoil.report.document import Document, Weight
from wordfoil.report.report_data import ReportData
from wordfoil.study.questions.naturalness import Naturalness
from wordfoil.wording import counted, listed, number, percent, plural

KEYS = ()

#: The most single differences that a finding names.
_WINS = 4
#: Below this Krippendorff's alpha, even the mean of a few ratings is mostly noise.
_NEAR_CHANCE = 0.2
#: Verdicts stand, whatever the alpha, where this share of pairs of raters vote alike.
_MOSTLY_ALIKE = 0.8


def add(data: ReportData, document: Document) -> None:
    if data.shown.empty:
        return
    outcomes = ["success"]
    if leading_outcome(data) == "valid_success":
        outcomes.insert(0, "valid_success")
        if data.rates["natural_rated"].any() and Naturalness.name not in _near_chance(data):
            outcomes.append("natural_valid_success")
    elif data.is_rated:
        doubts = listed(f"{name} (α = {number(alpha)})" for name, alpha in _doubted(data).items())
        document.add_finding(
            f"Raters agreed little better than chance on {doubts}, so valid success "
            "cannot rank the attackers.",
            Weight.LEAD,
            tested=False,
        )
    for outcome, weight in zip(outcomes, (Weight.LEAD, Weight.MAIN, Weight.DETAIL), strict=False):
        standing = _Standing(data, document, outcome)
        document.add_finding(standing.sentences(), weight, tested=True, meanwhile=standing.rates())


def leading_outcome(data: ReportData) -> str:
    """The outcome that findings lead with: valid success if raters' verdicts are reliable."""
    return "valid_success" if data.is_rated and not _doubted(data) else "success"


def _near_chance(data: ReportData) -> dict[str, float]:
    """The alpha of each criterion on which raters agreed little better than chance."""
    alphas = data.agreement["alpha"]
    return {str(name): alpha for name, alpha in alphas.items() if alpha < _NEAR_CHANCE}


def _doubted(data: ReportData) -> dict[str, float]:
    """The alpha of each criterion that decides validity, if its verdicts are mostly noise."""
    deciders = {criterion.name for criterion in data.deciders}
    return {
        name: alpha
        for name, alpha in _near_chance(data).items()
        if name in deciders and _votes_alike(data, name) < _MOSTLY_ALIKE
    }


def _votes_alike(data: ReportData, criterion: str) -> float:
    """The share of pairs of a text's raters who vote alike on whether it passes.

    Alpha alone misleads where raters differ only in degree, or where nearly every text passes.
    """
    ratings = data.ratings_of(criterion)
    sides = ratings.assign(value=np.sign(votes(ratings, data.settings.known_criteria[criterion])))
    return float(agreement(sides)["exact"].iloc[0])


@dataclass(frozen=True)
class _Standing:
    """The attackers' rates of one outcome on the shown texts, and the tests between them."""

    data: ReportData
    document: Document
    outcome: str

    def sentences(self) -> str:
        """The finding on this outcome."""
        if len(self._shares) == 1:
            return self._single_attacker()
        if self._pairs["p"].isna().all():
            return (
                f"{self._all_rates()} No difference can be tested: that needs shared texts, and "
                "two workers or more among people."
            )
        return self._ranking() if self._tests_match_rates() else self._pair_by_pair()

    def rates(self) -> str:
        """The finding without its tests."""
        return self._single_attacker() if len(self._shares) == 1 else self._all_rates()

    @cached_property
    def _shares(self) -> pd.Series:
        return self.data.rates[f"{self.outcome}_rate"].dropna()

    @cached_property
    def _pairs(self) -> pd.DataFrame:
        return _pairs_among(self.data.pairs[self.outcome], self._shares.index)

    def _tests_match_rates(self) -> bool:
        """Whether every pair was tested on the texts behind the rates, and agrees with them."""
        shown = self.data.shown
        estimated = self.data.rates["estimated"].any()
        known = shown if estimated else shown.loc[hits_of(shown, self.outcome).index]
        sizes = {*known.groupby("attacker")["text_id"].nunique(), *self._pairs["texts"]}
        # A test counts each text once, and a rate each example, so they can point opposite ways.
        agree = all(self._shares[a] > self._shares[b] for a, b in _clear_wins(self._pairs))
        return len(sizes) == 1 and agree and bool(self._pairs["p"].notna().all())

    def _tiers(self) -> list[list[str]]:
        """The attackers from best to worst, parted only where all above clearly beat all below."""
        beats = set(_clear_wins(self._pairs))
        ranked = list(self._shares.sort_values(ascending=False, kind="stable").index)
        cuts = [n for n in range(1, len(ranked)) if beats >= set(product(ranked[:n], ranked[n:]))]
        return [ranked[start:end] for start, end in pairwise([0, *cuts, len(ranked)])]

    def _ranking(self) -> str:
        """Sentences that give the tiers in order, and then the differences within each."""
        tiers = self._tiers()
        named = [self._names_with_rates(tier) for tier in tiers]
        if len(tiers) == 1 and not _clear_wins(self._pairs):
            return f"{self._subject()} did not clearly differ between {named[0]}."
        if len(tiers) == 1:
            return f"{self._all_rates()} The tests put only {self._wins(self._pairs)}."
        told = [f"{self._subject()} was highest for {', then '.join(named)}."]
        for tier in tiers:
            within, names = _pairs_among(self._pairs, tier), self.document.names(tier)
            if _clear_wins(within):
                told.append(f"Among {names}, the tests put only {self._wins(within)}.")
            elif len(tier) > 1:
                told.append(f"{self.document.opening_names(tier)} did not clearly differ.")
        return " ".join(told)

    def _pair_by_pair(self) -> str:
        """Sentences that give the rates in no order, and each clear difference with its texts."""
        told, name, pairs = [self._all_rates()], self.document.name, self._pairs
        clear = pairs[pairs["p_adjusted"] < 0.05]
        for (winner, loser), texts, gap in zip(
            _clear_wins(clear)[:_WINS], clear["texts"], clear["difference"], strict=False
        ):
            told.append(
                f"On the {self.data.texts(texts)} that both have, {name(winner)} did clearly "
                f"better than {name(loser)}, by {number(100 * abs(gap), 1)} points."
            )
        if len(clear) > _WINS:
            told.append(f"{counted(len(clear) - _WINS, 'more pair')} clearly differed.")
        if clear.empty:
            many = plural(self.data.settings.task.noun)
            told.append(f"No pair that was tested clearly differed on the {many} that both have.")
        if untested := int(pairs["p"].isna().sum()):
            told.append(f"{counted(untested, 'pair')} could not be tested.")
        return " ".join(told)

    def _single_attacker(self) -> str:
        """The sentence that gives the only attacker's count, rate and interval."""
        row, outcome = self.data.rates.loc[self._shares.index[0]], self.outcome
        n = row[{"success": "n", "valid_success": "rated"}.get(outcome, "natural_rated")]
        noun = "example" if outcome == "success" else "rated example"
        low, high = row[f"{outcome}_low"], row[f"{outcome}_high"]
        interval = f"; 95% interval {percent(low)} to {percent(high)}" if pd.notna(low) else ""
        if outcome != "success" and row["estimated"]:
            return (
                f"{self.document.label(row.name)} {self._predicate()} in "
                f"{percent(row[f'{outcome}_rate'])} of {counted(row['n'], 'example')} (from the "
                f"{n:,} that were rated{interval})."
            )
        return (
            f"{self.document.label(row.name)} {self._predicate()} in {row[f'{outcome}es']:,.0f} of "
            f"{counted(n, noun)} ({percent(row[f'{outcome}_rate'])}{interval})."
        )

    def _predicate(self) -> str:
        """What an example with this outcome did, as in "fooled the victim"."""
        kept = self.data.kept("the")
        return {
            "success": "fooled the victim",
            "valid_success": f"fooled the victim and {kept}",
            "natural_valid_success": f"fooled the victim, sounded natural and {kept}",
        }[self.outcome]

    def _subject(self) -> str:
        """The opening of a sentence on the rates, which says on which texts they rest."""
        data, share = self.data, f"share of examples that {self._predicate()}"
        if self.outcome != "success" and data.is_sampled:
            share = f"estimated {share}"
        if not data.sets_differ:
            return f"The {share}"
        if data.shared.empty:
            return f"On each attacker’s own {plural(data.settings.task.noun)}, the {share}"
        return f"On the {data.texts(data.shared['text_id'].nunique())} that all share, the {share}"

    def _all_rates(self) -> str:
        """The sentence that gives every attacker's rate, and claims no order."""
        attackers = self.document.among(self._shares.index)
        values = listed(f"{percent(self._shares[a.key])} for {a.name}" for a in attackers)
        return f"{self._subject()} was {values}."

    def _names_with_rates(self, keys: Iterable[str]) -> str:
        # A condition's name has brackets of its own.
        bracketed = any(")" in self.document.name(key) for key in self._shares.index)
        form = "{} at {}" if bracketed else "{} ({})"
        attackers = self.document.among(keys)
        return listed(form.format(a.name, percent(self._shares[a.key])) for a in attackers)

    def _wins(self, pairs: pd.DataFrame) -> str:
        """The clear differences among these pairs, as in "people above Genetic"."""
        name, wins = self.document.name, _clear_wins(pairs)
        said = listed(f"{name(winner)} above {name(loser)}" for winner, loser in wins[:_WINS])
        return f"{said}, and {len(wins) - _WINS} more" if len(wins) > _WINS else said


def _clear_wins(pairs: pd.DataFrame) -> list[tuple[str, str]]:
    """The winner and the loser of each pair whose Holm's p is below 0.05."""
    clear = pairs[pairs["p_adjusted"] < 0.05][["first", "second", "difference"]]
    return [(a, b) if gap > 0 else (b, a) for a, b, gap in clear.itertuples(index=False)]


def _pairs_among(pairs: pd.DataFrame, keys: Iterable[str]) -> pd.DataFrame:
    wanted = set(keys)
    return pairs[pairs["first"].isin(wanted) & pairs["second"].isin(wanted)]
