"""Options that several commands share."""

import codecs
from collections.abc import Callable
from math import isfinite
from pathlib import Path

import click

from wordfoil.settings.overrides import Overrides, parsed


def set_option(explanation: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The option ``--set``, which reaches the command as ``overrides``."""
    return click.option(
        "--set", "overrides", metavar="KEY=VALUE", multiple=True, callback=_parsed, help=explanation
    )


def _parsed(_context: click.Context, _option: click.Parameter, values: list[str]) -> Overrides:
    return parsed(values)


new_settings_option = set_option(
    "Set a key of study.toml, such as limits.text_characters=200000. A new study keeps it."
)


def names(_context: click.Context, _option: click.Parameter, value: str | None) -> list[str]:
    """The click callback for a list of different names with commas between."""
    found = [name.strip() for name in value.split(",")] if value else []
    if value is not None and (
        not all(found) or len({n.casefold() for n in found}) < max(len(found), 2)
    ):
        raise click.BadParameter("give two or more different names, as in negative,positive.")
    return found


def selection_options(command: Callable[..., None]) -> Callable[..., None]:
    limit = click.option(
        "--limit", metavar="N", type=click.IntRange(1), help="Only the first N texts."
    )
    sample = click.option(
        "--sample",
        metavar="N",
        type=click.IntRange(1),
        help="Only N texts, drawn by the study's seed, as many of each class as it has.",
    )
    return limit(sample(command))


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
