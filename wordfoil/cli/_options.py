"""Options that several commands share."""

import codecs
from collections.abc import Callable
from functools import reduce
from math import isfinite
from pathlib import Path

import click

from wordfoil.settings.overrides import Overrides, parsed

_Option = Callable[[Callable[..., None]], Callable[..., None]]


def together(*options: _Option) -> _Option:
    """One decorator that adds all these options, in this order."""
    return lambda command: reduce(lambda added, option: option(added), reversed(options), command)


def count_option(name: str, explanation: str, metavar: str = "N") -> _Option:
    """An option that takes a whole number above 0."""
    return click.option(name, metavar=metavar, type=click.IntRange(1), help=explanation)


def labels_option(explanation: str) -> _Option:
    """The option ``--labels``, which reaches the command as a list of different names."""
    return click.option("--labels", metavar="A,B", callback=_names, help=explanation)


def set_option(explanation: str) -> _Option:
    """The option ``--set``, which reaches the command as ``overrides``."""
    return click.option(
        "--set", "overrides", metavar="KEY=VALUE", multiple=True, callback=_parsed, help=explanation
    )


def _parsed(_context: click.Context, _option: click.Parameter, values: list[str]) -> Overrides:
    return parsed(values)


new_settings_option = set_option(
    "Set a key of study.toml, such as limits.text_characters=200000. A new study keeps it."
)


def _names(_context: click.Context, _option: click.Parameter, value: str | None) -> list[str]:
    found = [name.strip() for name in value.split(",")] if value else []
    if value is not None and (
        not all(found) or len({n.casefold() for n in found}) < max(len(found), 2)
    ):
        raise click.BadParameter("give two or more different names, as in negative,positive.")
    return found


selection_options = together(
    count_option("--limit", "Only the first N texts."),
    count_option(
        "--sample", "Only N texts, drawn by the study's seed, as many of each class as it has."
    ),
)

fast_option = click.option(
    "--fast",
    is_flag=True,
    help="Search with the fastest faithful arithmetic and the estimate. The victim itself still "
    "decides every outcome, but another machine may find other examples.",
)


def finite(_context: click.Context, _option: click.Parameter, value: float | None) -> float | None:
    """The click callback that refuses NaN and infinity."""
    if value is not None and not isfinite(value):
        raise click.BadParameter("give a number.")
    return value


def _encoding(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    try:
        return value and codecs.lookup(value).name.removesuffix("-sig")
    except LookupError:
        raise click.BadParameter("give a name that Python knows, such as cp1251.") from None


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_encoding,
    help="For a file that is not in UTF-8, UTF-16 or Windows-1252, such as cp1251.",
)


def absolute_if_folder(victim: str) -> str:
    """The victim's name, made absolute if it is a folder, so that it is found from anywhere."""
    return str(Path(victim).resolve()) if victim and Path(victim).is_dir() else victim
