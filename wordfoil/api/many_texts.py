"""Attacking a table of strings."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pandas as pd
from tqdm.auto import tqdm

from wordfoil.api.arguments import AttackLike, Call, VictimLike
from wordfoil.api.classes import classes_of_column, warn_if_swapped
from wordfoil.api.one_text import warn_if_unplaced
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.engine.result import Result
from wordfoil.datasets.columns import usual_columns
from wordfoil.errors import WordfoilError
from wordfoil.languages.detection import OtherLanguage, check_language
from wordfoil.text import Text, words_changed

#: The most unfinished texts that a warning names.
_NAMED = 20
_OWN = (
    *("text_id", "attacker", "outcome", "success", "before", "after", "edits", "words_changed"),
    *("substitution_rate", "prediction", "queries", "probes", "first_flip", "probes_to_flip"),
    "seconds",
)


def attack_many(
    data: Any,
    victim: VictimLike = None,
    attacks: AttackLike | Sequence[AttackLike] = "beam",
    *,
    columns: Mapping[str, Any] | None = None,
    language: str | None = None,
    budget: int | None = None,
    seed: int = 0,
    fast: bool = False,
    settings: Mapping[str, Any] | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Attack every text with every attack.

    Args:
        data: A data frame, a ``datasets.Dataset``, or a list of strings or of dictionaries.
        victim: As for ``attack``, like ``budget``, ``seed``, ``fast`` and ``settings``.
        attacks: Names of attacks, or functions that make a recipe.
        columns: The names of the ``text``, ``label`` and ``context`` columns, if they are not the
            usual ones. None leaves a role out. Without a label, the victim's answer counts as true.
        language: The texts' language as a BCP 47 tag, such as ``"de"``. By default, English.
        progress: Show a bar for each attack.

    Returns:
        A row for each text and attack, with your columns and the result's. If a column of yours has
        the name of one of those, it gets ``_input`` after it. A frame's own index is kept as a
        column.

    Example:
        >>> texts = ["The songs are lovely.", "The ending makes no sense."]
        >>> found = wordfoil.attack_many(texts, attacks="deepwordbug", progress=False)
        >>> found["outcome"].tolist()
        ['success', 'failure']
    """
    chosen = [attacks] if isinstance(attacks, str | Recipe) or callable(attacks) else list(attacks)
    call, frame = Call(victim, chosen, budget, seed, settings, fast, language), _as_frame(data)
    roles = _roles(frame, columns or {})
    texts = [
        _text_in(call, row, roles, name)
        for name, row in zip(frame.index, frame.to_dict("records"), strict=True)
    ]
    _warn_of_other_language(call, texts)
    labels = _classes(call, data, frame, roles.get("label"), texts)
    rows = []
    results: dict[int, Result] = {}
    for attacker in call.attackers(texts):
        coming = attacker.attack_each(range(len(texts)), lambda n: (texts[n], labels[n]))
        results = dict(tqdm(coming, attacker.name, len(texts), unit="text", disable=not progress))
        rows += [_result_row(n, texts[n], results[n]) for n in sorted(results)]
        _warn_if_unfinished(results)
        warn_if_unplaced(results.values())
    warn_if_swapped([result for n, result in results.items() if labels[n] is not None])
    found = pd.DataFrame(rows, columns=_OWN).astype({"first_flip": float, "probes_to_flip": float})
    theirs = _with_index(frame).rename(columns={name: f"{name}_input" for name in _OWN})
    return pd.concat([theirs.iloc[found["text_id"]].reset_index(drop=True), found], axis=1)


def _as_frame(data: Any) -> pd.DataFrame:
    if isinstance(data, pd.DataFrame):
        return data
    if hasattr(data, "to_pandas"):
        return pd.DataFrame(data.to_pandas())
    if isinstance(data, str | Mapping) or not isinstance(data, Iterable):
        raise WordfoilError(
            f"A {type(data).__name__} is no table of texts. Give a data frame, a list, or one "
            'split of a data set, as in data["test"].'
        )
    rows = list(data)
    if any(isinstance(row, tuple | list) for row in rows):
        raise WordfoilError(
            "The rows do not name their parts. Give a data frame, as in "
            'pandas.DataFrame(rows, columns=["text", "label"]).'
        )
    return pd.DataFrame([row if isinstance(row, Mapping) else {"text": row} for row in rows])


def _with_index(frame: pd.DataFrame) -> pd.DataFrame:
    """The frame with its index as columns, unless the index only counts the rows."""
    if frame.index.names == [None] and frame.index.equals(pd.RangeIndex(len(frame))):
        return frame
    # set_index(drop=False) leaves a name in both places.
    repeated = [str(name) for name in frame.index.names if name and name in frame.columns]
    return frame.rename_axis(index={name: f"{name}_index" for name in repeated}).reset_index()


def _roles(frame: pd.DataFrame, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The name of the column that holds the text, the label and the context, where there is one."""
    if strange := chosen.keys() - {"text", "label", "context"}:
        raise WordfoilError(f"columns can name text, label and context, but not {min(strange)}.")
    names = list(frame.columns)
    placed = {role: names.index(name) for role, name in chosen.items() if name in names}
    usual = usual_columns(names, placed, pairs="context" not in chosen)
    roles = {role: names[i] for role, i in usual.items()} | dict(chosen)
    roles = {role: name for role, name in roles.items() if name is not None}
    for role in ("text", *roles) if len(frame) else ():
        if roles.get(role) not in names:
            raise WordfoilError(
                f"Cannot find the {role} among the columns {', '.join(map(str, names))}. Name its "
                f'column, as in columns={{"{role}": {names[0]!r}}}.'
            )
    return roles


def _text_in(call: Call, row: Mapping[Any, Any], roles: Mapping[str, Any], name: object) -> Text:
    try:
        for role in roles.keys() - {"label"}:
            if not isinstance(cell := row[roles[role]], str):
                raise WordfoilError(f"{role} must be one string, not {cell!r:.50}.")
        return call.text(row[roles["text"]], row[roles["context"]] if "context" in roles else None)
    except WordfoilError as error:
        raise WordfoilError(f"Row {name}: {error}") from None


def _classes(
    call: Call, data: Any, frame: pd.DataFrame, column: Any, texts: Sequence[Text]
) -> list[int | None]:
    if column is None:
        return [None] * len(frame)
    named = getattr(getattr(data, "features", {}).get(column), "names", None) or []
    return classes_of_column(call, frame[column], named, texts)


def _warn_of_other_language(call: Call, texts: Sequence[Text]) -> None:
    try:
        check_language([text.original for text in texts], call.settings.task.language)
    except OtherLanguage as other:
        warnings.warn(f'{other.finding} Pass language="{other.tag}".', stacklevel=3)


def _warn_if_unfinished(results: Mapping[int, Result]) -> None:
    if unfinished := sorted(n for n, result in results.items() if result.outcome == "unfinished"):
        first, more = results[unfinished[0]], ", ..." if len(unfinished) > _NAMED else ""
        warnings.warn(
            f"{first.attack} left {len(unfinished):,} of {len(results):,} texts unfinished "
            f"(text_id {', '.join(map(str, unfinished[:_NAMED]))}{more}), the first because "
            f"{first.details['reason']}",
            stacklevel=3,
        )


def _result_row(number: int, text: Text, result: Result) -> tuple[Any, ...]:
    changed = words_changed(result.edits, text.language)
    return (
        *(number, result.attack, result.outcome, result.outcome == "success"),
        *(result.original, result.text, result.edits, changed, changed / max(len(text.words), 1)),
        *(result.prediction, result.queries, result.probes, result.first_flip),
        *(result.details.get("probes_to_flip"), result.seconds),
    )
