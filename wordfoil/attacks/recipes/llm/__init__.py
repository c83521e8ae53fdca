"""A chat model that plays the workers' game."""

from dataclasses import asdict, replace

from pydantic import Field

from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.candidates.listed import Lookup
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.recipes.llm.game import NAME, Game
from wordfoil.attacks.recipes.llm.player import Player
from wordfoil.settings.group import SettingsGroup

_SHARE_IN_PHRASES = 0.3


class LlmAttackSettings(SettingsGroup):
    """A chat model that plays the workers' game: `llm`. Its model is that of `llm.attacker`."""

    checks: int = Field(default=0, ge=0)
    """Its checks for one text. 0 takes `editor.max_iterations`, or else `editor.min_iterations`."""
    refusals: int = Field(default=10, ge=1)
    """It loses a text once this many of its replies have been refused. Those cost no check."""


def llm(kit: Kit, settings: LlmAttackSettings) -> Recipe:
    game: Game = kit.plan.material.get(NAME, Game())
    phrases = kit.plan.constraints.phrases and not kit.plan.constraints.substitutions_only
    game = replace(
        game,
        checks=settings.checks or game.checks,
        saliency=game.saliency if kit.has_scores else "off",
        max_changed=(game.max_changed or _SHARE_IN_PHRASES) if phrases else None,
    )
    told = asdict(game)
    kit.provenance.note_text("instructions", "the workers' instructions", told.pop("instructions"))
    kit.provenance.settings |= {f"game.{key}": value for key, value in told.items() if value}
    player = Player(
        kit.chat("attacker"),
        game,
        kit.plan.task.labels,
        kit.has_scores,
        kit.settings.llm.temperature,
        settings.refusals,
    )
    # A model in the process reads each conversation anew whenever another has come between.
    kit.texts_at_once = player.chat.at_once
    return Recipe(candidates=Lookup(lambda _: []), search=player)


ATTACKS = [BuiltIn(NAME, llm, LlmAttackSettings, gather=lambda *_: Game(), needs_scores=False)]
