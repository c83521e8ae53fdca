"""Renames the runs that took a masked language model's words in place of their paper's list.

``pwws`` becomes ``pwws-masked-lm``, which is what the same settings are called today. This step
runs after ``run_requests``, whose requests it completes.
"""

from collections import Counter

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy

_STAND_IN = "masked-LM candidates filtered by similarity"


def upgrade(study: OldStudy) -> None:
    runs, examples, items = map(study.table, ("runs", "examples", "items"))
    execute = study.connection.execute
    with_examples = sa.select(runs).where(runs.c.id.in_(sa.select(examples.c.run_id)))
    old_names, new_names = [], []
    for run in execute(with_examples.order_by(runs.c.id)).all():
        chosen = {
            f"resources.{role.rpartition('.')[2]}": "masked-lm"
            for role, used in run.resources.items()
            if isinstance(used, dict) and used.get("name") == _STAND_IN
        }
        name = f"{run.attacker}-masked-lm" if chosen else run.attacker
        old_names.append(run.attacker)
        new_names.append(name)
        if not chosen:
            continue
        values = {"attacker": name}
        if run.request:
            # A run that got the stand-in for want of a list resumes only by choosing it outright.
            values["request"] = run.request | {"settings": run.request["settings"] | chosen}
        execute(runs.update().filter_by(id=run.id).values(values))
        own = items.c.id.in_(sa.select(examples.c.item_id).filter_by(run_id=run.id))
        execute(items.update().where(own, items.c.source == run.attacker).values(source=name))
    renamed = dict(zip(_keys(old_names), _keys(new_names), strict=True))
    if isinstance(reported := study.setting("report.attackers"), list):
        study.set("report.attackers", [renamed.get(str(key), key) for key in reported])


def _keys(names: list[str]) -> list[str]:
    """What the report calls runs of these names: the second of one name is ``NAME#2``."""
    seen: Counter[str] = Counter()
    keys = []
    for name in names:
        seen[name] += 1
        keys.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return keys
