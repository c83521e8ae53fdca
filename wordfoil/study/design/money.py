"""The one rule for sums of money: a payment is exact, and then rounded up to a whole cent."""

from decimal import Decimal
from math import ceil


def to_cents(amount: float) -> int:
    """The whole cents that pay this amount of currency units, so that nobody is underpaid."""
    return ceil(100 * _exact(amount))


def payable(amount: float) -> float:
    """The amount rounded up to a whole cent, in currency units."""
    return to_cents(amount) / 100


def rate_text(rate: float) -> str:
    """A price for one piece of work as text, with two decimals or as many more as it has."""
    exact = _exact(rate)
    return f"{exact:,.2f}" if exact == round(exact, 2) else f"{exact:,f}"


def _exact(amount: float) -> Decimal:
    """The decimal number that a float stands for: 0.3 for the result of 3 * 0.1."""
    return Decimal(f"{amount:.14g}")
