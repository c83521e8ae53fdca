"""How much valid success varies between workers and between texts."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats import norm

from wordfoil.analysis.stats.comparisons import hits_of, is_estimated, outcome_rate

#: A pilot with fewer says too little about how workers differ.
FEWEST_WORKERS, FEWEST_EXAMPLES = 5, 20
_MOST_EXPLAINED = 0.95


@dataclass(frozen=True)
class Spread:
    """A rate of success, and how much of its variation is due to workers and to texts.

    An example succeeds when a normal variable, with a worker's and a text's part, is high.
    """

    rate: float
    #: The shares of that variable's variance.
    workers: float
    texts: float
    #: Those of the two that the data could not give, and that are ``MOZES``'s.
    borrowed: tuple[str, ...] = ()


#: ``spread_of`` the valid successes of Mozes et al. (2021).
MOZES = Spread(rate=0.241, workers=0.05, texts=0.158)


def spread_of(examples: pd.DataFrame, outcome: str = "valid_success") -> Spread | None:
    """The spread that a pilot's examples show, or None if they are too few or all alike."""
    hits = hits_of(examples, outcome).astype(float)
    known = examples.loc[hits.index].assign(hit=hits)
    people = known[known["worker"].notna()]
    rate = people["hit"].mean()
    if people["worker"].nunique() < FEWEST_WORKERS or len(people) < FEWEST_EXAMPLES:
        return None
    if rate in (0, 1):
        return None
    if is_estimated(examples):
        # The rated examples may be the successes alone, which vary less than all do.
        rate = outcome_rate(examples[examples["worker"].notna()], outcome)[f"{outcome}_rate"]
        return Spread(rate, MOZES.workers, MOZES.texts, ("workers", "texts")) if rate > 0 else None
    own = {"workers": _variance_share(people, "worker"), "texts": _variance_share(known, "text_id")}
    borrowed = tuple(name for name, share in own.items() if share is None)
    shares = {name: getattr(MOZES, name) if v is None else v for name, v in own.items()}
    workers = min(shares["workers"], _MOST_EXPLAINED)
    return Spread(float(rate), workers, min(shares["texts"], _MOST_EXPLAINED - workers), borrowed)


def _variance_share(examples: pd.DataFrame, group: str) -> float | None:
    """The share of the latent variance that is due to the column ``group``.

    It is the correlation under which pairs within a group agree as much as they do. It is None if
    no group has a pair that could have disagreed.
    """
    rates = examples.groupby("attacker")["hit"].transform("mean")
    # A latent correlation r gives a covariance of about arcsin r · φ(a) · φ(b) at these cuts.
    parts = pd.DataFrame({"rest": examples["hit"] - rates, "slope": norm.pdf(norm.ppf(rates))})
    groups = examples[group]
    products = (parts.groupby(groups).sum() ** 2 - (parts**2).groupby(groups).sum()).sum()
    if not products["slope"] > 1e-9:
        return None
    return float(np.sin(np.clip(products["rest"] / products["slope"], 0, np.pi / 2)))
