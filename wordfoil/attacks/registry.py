"""Attacks by name: the built-in ones, those that packages register, and ``module:function``."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from typing import Any, TypeAlias

from pydantic import TypeAdapter, ValidationError

from wordfoil.attacks import recipes
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.engine.recipe import Attack, Recipe
from wordfoil.attacks.engine.recording import recorded_briefly
from wordfoil.attacks.engine.rewriting import Rewriter
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.own_source import Source, function_in
from wordfoil.attacks.settings import CommonPlan, ResourceSettings
from wordfoil.errors import SettingError, WordfoilError
from wordfoil.languages.language import Language
from wordfoil.wording import listed

#: An outside attack: a rewriter, or a function that takes a ``Kit``. Its settings are keywords.
Builder: TypeAlias = Callable[..., Recipe] | Rewriter
ENTRY_POINTS = "wordfoil.attacks"
#: These stand for people and originals in a study's tables.
_RESERVED = {"human", "original", "written"}


@cache
def built_in() -> dict[str, BuiltIn[Any]]:
    """The attacks that the modules of ``recipes`` declare, by name."""
    found: dict[str, BuiltIn[Any]] = {}
    for module in iter_modules(recipes.__path__):
        for attack in getattr(import_module(f"{recipes.__name__}.{module.name}"), "ATTACKS", ()):
            if found.setdefault(attack.name, attack) is not attack:
                raise RuntimeError(f"recipes/{module.name} names an attack {attack.name} again.")
    return found


def material(name: str, plan: CommonPlan, under_attack: Iterable[str]) -> dict[str, object]:
    """What this attack and its members read from files on this machine, by their names."""
    if (attack := built_in().get(name)) is None:
        return {name: Source.read(name)} if function_in(name) else {}
    settings = attack.settings_in(plan.attacks)
    own = attack.gather(settings, plan.task, plan.limits, under_attack)
    found = {} if own is None else {name: own}
    for member in set(attack.members(settings)):
        found |= material(member, plan, under_attack)
    return found


def attack_names() -> list[str]:
    """The names of all attacks that can be run, the built-in ones first."""
    added = entry_points(group=ENTRY_POINTS).names - built_in().keys() - _RESERVED
    return [*built_in(), *sorted(added)]


def attacks_for(language: Language, resources: ResourceSettings) -> list[str]:
    """The names of the attacks to offer: those that have their word list in this language."""
    lacking = {
        name
        for name, attack in built_in().items()
        if attack.word_list and not (language.is_default or getattr(resources, attack.word_list))
    }
    return [name for name in attack_names() if name not in lacking]


def short_name(attack: str) -> str:
    """What results call an attack: the function alone for ``module:function``, or else its name."""
    return function_in(attack) or attack


def check_names(attacks: Iterable[str]) -> None:
    """Refuse a name that no attack has, and two functions whose results would have one name."""
    seen: dict[str, str] = {}
    for attack in attacks:
        check_name(attack)
        if (other := seen.setdefault(short_name(attack), attack)) != attack:
            raise WordfoilError(
                f"The attacks {other} and {attack} would both be called {short_name(attack)}. "
                "Rename one of the functions."
            )


def check_name(name: str) -> None:
    """Refuse a name that no attack has, and suggest the nearest."""
    names = attack_names()
    if function := function_in(name):
        if function in (*built_in(), *_RESERVED):
            raise WordfoilError(
                f"The attack {name}: wordfoil uses the name {function} itself. Rename the function."
            )
    elif name not in names:
        close = get_close_matches(name.lower(), names, 1)
        hint = f" Did you mean {close[0]}?" if close else ""
        raise WordfoilError(
            f"There is no attack {name!r}.{hint} Choose from: {', '.join(names)}. "
            "Name your own as module:function."
        )


def build(name: str, kit: Kit, own: Builder | None = None) -> Attack:
    """The attack of this name, with all that it needs loaded and the study's constraints added.

    ``own`` is a caller's function, which goes before any attack of the same name.
    """
    known = None if own else built_in().get(name)
    if known is None:
        return _outside(short_name(name), own or _function_of(name, kit), kit)
    if known.needs_scores:
        _require_scores(name, kit)
    own_settings, prefix = known.settings_in(kit.plan.attacks), f"attacks.{known.table}."
    with recorded_briefly(own_settings, kit.provenance.settings, prefix) as settings:
        check_names(members := known.members(settings))
        for member in members:
            kit.add_member(short_name(member), partial(build, member))
        attack = known.build(kit, settings)
    return _constrained(attack, kit) if isinstance(attack, Recipe) else attack


def _require_scores(name: str, kit: Kit) -> None:
    if not kit.has_scores:
        raise WordfoilError(
            f"The attack {name} needs the victim's scores, and this victim gives only a label. "
            "Use a server that gives log-probabilities, or the attack llm."
        )


def _constrained(recipe: Recipe, kit: Kit) -> Recipe:
    """The recipe with the constraints that ``[constraints]`` puts on every attack."""
    constraints = list(recipe.constraints)
    if kit.settings.constraints.part_of_speech:
        constraints.append(kit.exact_part_of_speech())
    if not any(rule.guards_meaning for rule in constraints) and kit.settings.constraints.meaning:
        constraints.append(kit.meaning())  # last, since its model costs the most
    return replace(recipe, constraints=constraints)


def _function_of(name: str, kit: Kit) -> Any:
    """The function that ``module:function`` names, or that a package registers under the name."""
    check_name(name)
    if isinstance(source := kit.plan.material.get(name), Source):
        kit.provenance.describe("attack", source.name, source.revision)
        return source.load()
    entry = entry_points(group=ENTRY_POINTS)[name]
    try:
        builder = entry.load()
    except (ImportError, AttributeError) as error:
        raise WordfoilError(
            f"The attack {name} is registered as {entry.value}, which cannot be loaded: {error}. "
            "Reinstall its package, or correct its entry point."
        ) from error
    if entry.dist:
        kit.provenance.describe("attack", entry.dist.name, entry.dist.version)
    return builder


def _outside(name: str, function: Builder, kit: Kit) -> Attack:
    """The attack that an outside function is, if it is a rewriter, or that it returns."""
    if not callable(function):
        raise WordfoilError(f"The attack {name} is a {type(function).__name__}, not a function.")
    if isinstance(function, Rewriter):
        for rule, value in kit.plan.constraints:
            if value is True and rule != "phrases":  # which only allows more
                raise SettingError(
                    f"constraints.{rule}",
                    f"{name} rewrites whole texts, so wordfoil cannot hold it to that. Turn it off "
                    "for this attack.",
                )
        kit.texts_at_once = 1  # a user's function may keep its state between two queries
        keywords = _keywords(name, function, kit, skipped=3)
        return function.with_settings(keywords, kit.plan.limits.text_characters)
    _require_scores(name, kit)
    third = list(inspect.signature(function).parameters.values())[2:3]
    if any(p.name == "victim" and p.default is p.empty for p in third):
        raise WordfoilError(
            f"The attack {name} looks like a rewriter. Put @wordfoil.rewriter on it."
        )
    recipe = function(kit, **_keywords(name, function, kit, skipped=1))
    if not isinstance(recipe, Recipe):
        raise WordfoilError(
            f"The attack {name}: its function must return a wordfoil.attacks.Recipe, "
            f"not {type(recipe).__name__}."
        )
    return _constrained(recipe, kit)


def _keywords(name: str, builder: Builder, kit: Kit, skipped: int) -> dict[str, Any]:
    """``[attacks.plugins.NAME]``, checked against the parameters after the first ``skipped``."""
    given = kit.plan.attacks.plugins.get(name, {})
    own = dict(list(inspect.signature(builder, eval_str=bool(given)).parameters.items())[skipped:])
    required = (
        key
        for key, p in own.items()
        if p.default is p.empty and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)
    )
    arguments = {}
    for key in [*given, *required]:
        setting = f"attacks.plugins.{name}.{key}"
        if key not in own:
            raise SettingError(setting, f"{name} takes {listed(own) or 'no settings'}.")
        if key not in given:
            raise SettingError(setting, f"{name} needs it. Give it a value.")
        kind = Any if own[key].annotation is own[key].empty else own[key].annotation
        try:
            arguments[key] = TypeAdapter(kind).validate_python(given[key])
        except ValidationError as error:
            raise SettingError(setting, f"{error.errors()[0]['msg'].lower()}.") from error
        if arguments[key] != own[key].default:
            kit.provenance.settings[setting] = given[key]
    return arguments
