"""Attacks by name: the built-in ones, and those that other packages register."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, TypeAlias

from pydantic import TypeAdapter, ValidationError

from wordfoil.attacks import recipes
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.constraints.part_of_speech import KeepsItsTag
from wordfoil.attacks.engine import shared_models
from wordfoil.attacks.engine.recipe import Attack, Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.errors import SettingError, WordfoilError
from wordfoil.settings.limits import Limits
from wordfoil.wording import listed

if TYPE_CHECKING:
    from wordfoil.attacks.plan import Plan

#: Takes a ``Kit``, and any settings of its own as keywords.
Builder: TypeAlias = Callable[..., Recipe]
ENTRY_POINTS = "wordfoil.attacks"
#: These stand for people and originals in a study's tables.
_RESERVED = {"human", "original", "written"}


@cache
def built_in() -> dict[str, BuiltIn]:
    found: dict[str, BuiltIn] = {}
    for module in iter_modules(recipes.__path__):
        for attack in getattr(import_module(f"{recipes.__name__}.{module.name}"), "ATTACKS", ()):
            if found.setdefault(attack.name, attack) is not attack:
                raise RuntimeError(f"recipes/{module.name} names an attack {attack.name} again.")
    return found


def material(
    names: Iterable[str], plan: "Plan", limits: Limits, under_attack: Iterable[str]
) -> dict[str, object]:
    """What these attacks read from files on this machine."""
    found: dict[str, object] = {}
    for name in names:
        if name in built_in() and (gather := built_in()[name].gather):
            found |= gather(plan, limits, under_attack)
    return found


def attack_names() -> list[str]:
    """Every attack that can be run, the built-in ones first."""
    added = entry_points(group=ENTRY_POINTS).names - built_in().keys() - _RESERVED
    return [*built_in(), *sorted(added)]


def check_name(name: str) -> None:
    names = attack_names()
    if name not in names:
        close = get_close_matches(name.lower(), names, 1)
        hint = f" Did you mean {close[0]}?" if close else ""
        raise WordfoilError(f"There is no attack {name!r}.{hint} Choose from: {', '.join(names)}.")


def build(name: str, kit: Kit, own: Builder | None = None) -> Attack:
    """The attack, with all that it needs loaded. ``own`` is a caller's function of that name."""
    if not kit.has_scores and (own or name not in built_in() or built_in()[name].needs_scores):
        raise WordfoilError(
            f"The attack {name} needs the victim's scores, and this victim gives only a label. "
            "Use a server that gives log-probabilities, or the attack llm."
        )
    attack: Attack
    if own:
        attack = _recipe_of(name, own, kit)
    else:
        attack = built_in()[name].build(kit) if name in built_in() else _registered(name, kit)
    if isinstance(attack, Recipe) and kit.setting("constraints.part_of_speech"):
        tagger = shared_models.tagger(kit.plan.resources.best_tagger)
        same = KeepsItsTag(kit.provenance.note("context_tagger", tagger))
        attack = replace(attack, constraints=[*attack.constraints, same])
    if not isinstance(attack, Recipe) or any(c.guards_meaning for c in attack.constraints):
        return attack
    if not kit.setting("constraints.meaning"):
        return attack
    # Last, since its model costs the most.
    return replace(attack, constraints=[*attack.constraints, kit.meaning()])


def _registered(name: str, kit: Kit) -> Recipe:
    check_name(name)
    entry = entry_points(group=ENTRY_POINTS)[name]
    try:
        builder = entry.load()
    except (ImportError, AttributeError) as error:
        raise WordfoilError(
            f"The attack {name} is registered as {entry.value}, which cannot be loaded: {error}. "
            "Reinstall its package, or correct its entry point."
        ) from error
    recipe = _recipe_of(name, builder, kit)
    if entry.dist:
        kit.provenance.describe("attack", entry.dist.name, entry.dist.version)
    return recipe


def _recipe_of(name: str, builder: Builder, kit: Kit) -> Recipe:
    given = kit.plan.attacks.plugins.get(name, {})
    own = dict(list(inspect.signature(builder, eval_str=bool(given)).parameters.items())[1:])
    arguments = {}
    for key in {
        *given,
        *(
            key
            for key, p in own.items()
            if p.default is p.empty and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)
        ),
    }:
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
    recipe = builder(kit, **arguments)
    if not isinstance(recipe, Recipe):
        raise WordfoilError(
            f"The attack {name}: its function must return a wordfoil.attacks.Recipe, "
            f"not {type(recipe).__name__}."
        )
    return recipe
