"""How the attackers stand on one outcome. An order is claimed only where a test supports it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from wordfoil.analysis.results.success import clear_wins, tiers
from wordfoil.analysis.stats.comparisons import hits_of
from wordfoil.report.document import Document
from wordfoil.report.report_data import ReportData
from wordfoil.wording import capital, counted, listed, number, percent, plural

#: The most single differences that a finding names.
_WINS = 4


@dataclass(frozen=True)
class Standing:
    """The attackers' rates of one outcome on the shown texts, and the tests between them."""

    data: ReportData
    document: Document
    rates: pd.DataFrame
    outcome: str

    def sentences(self) -> str:
        if len(self._shares) == 1:
            return self._alone()
        if self._pairs["p"].isna().all():
            return (
                f"{self._values()} No difference can be tested: that needs shared texts, and two "
                "workers or more among people."
            )
        return self._ranking() if self._tests_match_rates() else self._pair_by_pair()

    @cached_property
    def _shares(self) -> pd.Series:
        return self.rates[f"{self.outcome}_rate"].dropna()

    @cached_property
    def _pairs(self) -> pd.DataFrame:
        return _among(self.data.pairs[self.outcome], self._shares.index)

    def _tests_match_rates(self) -> bool:
        """Whether every pair was tested on the texts behind the rates, and agrees with them."""
        shown = self.data.shown
        known = shown.loc[hits_of(shown, self.outcome).index]
        sizes = {*known.groupby("attacker")["text_id"].nunique(), *self._pairs["texts"]}
        # A test counts each text once, and a rate each example, so they can point opposite ways.
        agree = all(self._shares[a] > self._shares[b] for a, b in clear_wins(self._pairs))
        return len(sizes) == 1 and agree and bool(self._pairs["p"].notna().all())

    def _ranking(self) -> str:
        groups = tiers(self._shares, self._pairs)
        if len(groups) == 1 and not clear_wins(self._pairs):
            return f"{self._subject()} did not clearly differ between {self._each(groups[0])}."
        if len(groups) == 1:
            return f"{self._values()} The tests put only {self._wins(self._pairs)}."
        told = [f"{self._subject()} was highest for {', then '.join(map(self._each, groups))}."]
        for group in groups:
            within, names = _among(self._pairs, group), self.document.names(group)
            if clear_wins(within):
                told.append(f"Among {names}, the tests put only {self._wins(within)}.")
            elif len(group) > 1:
                told.append(f"{capital(names)} did not clearly differ.")
        return " ".join(told)

    def _pair_by_pair(self) -> str:
        """The rates without an order, and then each clear difference with its own texts."""
        told, name, pairs = [self._values()], self.document.name, self._pairs
        clear = pairs[pairs["p_adjusted"] < 0.05]
        for (winner, loser), texts, gap in zip(
            clear_wins(clear)[:_WINS], clear["texts"], clear["difference"], strict=False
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

    def _alone(self) -> str:
        row, outcome = self.rates.loc[self._shares.index[0]], self.outcome
        n = row[{"success": "n", "valid_success": "rated"}.get(outcome, "natural_rated")]
        noun = "example" if outcome == "success" else "rated example"
        low, high = row[f"{outcome}_low"], row[f"{outcome}_high"]
        interval = f"; 95% interval {percent(low)} to {percent(high)}" if pd.notna(low) else ""
        return (
            f"{self.document.label(row.name)} {self._deed()} in {row[f'{outcome}es']:,.0f} of "
            f"{counted(n, noun)} ({percent(row[f'{outcome}_rate'])}{interval})."
        )

    def _deed(self) -> str:
        kept = self.data.kept("the")
        return {
            "success": "fooled the victim",
            "valid_success": f"fooled the victim and {kept}",
            "natural_valid_success": f"fooled the victim, sounded natural and {kept}",
        }[self.outcome]

    def _subject(self) -> str:
        data, share = self.data, f"share of examples that {self._deed()}"
        if not data.sets_differ:
            return f"The {share}"
        if data.shared.empty:
            return f"On each attacker’s own {plural(data.settings.task.noun)}, the {share}"
        return f"On the {data.texts(data.shared['text_id'].nunique())} that all share, the {share}"

    def _values(self) -> str:
        attackers = self.document.among(self._shares.index)
        values = listed(f"{percent(self._shares[a.key])} for {a.name}" for a in attackers)
        return f"{self._subject()} was {values}."

    def _each(self, keys: Iterable[str]) -> str:
        # A condition's name has brackets of its own.
        bracketed = any(")" in self.document.name(key) for key in self._shares.index)
        form = "{} at {}" if bracketed else "{} ({})"
        attackers = self.document.among(keys)
        return listed(form.format(a.name, percent(self._shares[a.key])) for a in attackers)

    def _wins(self, pairs: pd.DataFrame) -> str:
        name, wins = self.document.name, clear_wins(pairs)
        said = listed(f"{name(winner)} above {name(loser)}" for winner, loser in wins[:_WINS])
        return f"{said}, and {len(wins) - _WINS} more" if len(wins) > _WINS else said


def _among(pairs: pd.DataFrame, keys: Iterable[str]) -> pd.DataFrame:
    wanted = set(keys)
    return pairs[pairs["first"].isin(wanted) & pairs["second"].isin(wanted)]
