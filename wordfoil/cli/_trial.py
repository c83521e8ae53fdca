"""The dashboard's attack on one text. Its order and its result are in one file."""

import json
from pathlib import Path

from wordfoil.attacks.loaded_attack import LoadedAttack
from wordfoil.models.victims.loading import victim_of
from wordfoil.study.folder import open_study
from wordfoil.study.runs.attacking import settings_for_attacks
from wordfoil.study.runs.plans import plan_in_study


def run(folder: str, file: str) -> None:
    """Attack the text that the JSON file describes, and replace that file with the result."""
    order = json.loads(Path(file).read_bytes())
    with open_study(Path(folder), {"attacks.budget": order["budget"]}) as study:
        settings = settings_for_attacks(study.settings)
    text = settings.task.editable_text(order["text"], order["context"])
    plan = plan_in_study(order["attack"], settings, [text.original])
    attacker = LoadedAttack(plan, victim_of(settings))
    result = attacker.attack(text)
    told = {"prediction": result.prediction, "warnings": attacker.provenance.warnings}
    Path(file).write_text(json.dumps(vars(result) | told), encoding="utf-8")
