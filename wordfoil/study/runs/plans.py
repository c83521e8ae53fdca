"""The plan of an attack in a study, where a chat model plays by the workers' rules."""

from collections.abc import Iterable
from pathlib import Path

from wordfoil.attacks.plan import Plan
from wordfoil.attacks.recipes.llm.game import NAME, Game
from wordfoil.study.design.documents import read_documents
from wordfoil.study.design.rules import Rules
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.tasks import MAIN_TASK


def plan_in_study(attack: str, settings: Settings, under_attack: Iterable[str]) -> Plan:
    """The plan of an attack in a study. An attacking chat model is told what workers are told."""
    plan = Plan.of(attack, settings, under_attack)
    if NAME not in plan.material:
        return plan
    rules = Rules.of(settings.editor)
    pages = read_documents(Path(settings.llm.folder), settings)
    game = Game(
        instructions=pages.page(f"instructions/task{MAIN_TASK.number}").strip(),
        checks=rules.max_iterations or rules.min_iterations,
        saliency=rules.saliency,
        max_changed=rules.max_changed,
        longest=settings.limits.replacement_characters,
    )
    return plan.model_copy(update={"material": {**plan.material, NAME: game}})
