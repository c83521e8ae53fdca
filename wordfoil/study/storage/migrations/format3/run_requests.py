"""Stores, for each run that lacks them, the settings and the choice of texts to resume it by."""

from typing import Any

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(study: OldStudy) -> None:
    runs, examples, texts = map(study.table, ("runs", "examples", "texts"))
    own = sa.select(runs).where(runs.c.attacker != "human", runs.c.imported_from.is_(None))
    text_ids = study.connection.scalars(sa.select(texts.c.id).order_by(texts.c.id)).all()
    for run in study.connection.execute(own).all():
        if run.request and run.request["texts"]:
            continue
        done = set(study.connection.scalars(sa.select(examples.c.text_id).filter_by(run_id=run.id)))
        if done <= set(text_ids[: run.planned]):
            chosen = {"limit": run.planned}
        elif run.request:  # a grid of format 2, which could also draw a sample
            chosen = {"sample": run.planned}
        else:  # format 1, which could also take the texts that people had worked on
            chosen = {"limit": run.planned, "worked_on": True}
        request = (run.request or {"settings": _settings_read(run)}) | {"texts": chosen}
        study.connection.execute(runs.update().filter_by(id=run.id).values(request=request))


def _settings_read(run: sa.Row[Any]) -> dict[str, Any]:
    """Format 1 kept only the settings that the run's attack read."""
    return {
        "attacks.target": "",
        "attacks.estimate": False,
        "constraints.phrases": False,
        "constraints.part_of_speech": False,
        **run.settings,
        "seed": run.seed,
        "task.editable": run.editable,
        "victim.name": run.victim,
        "victim.revision": run.victim_revision or "",
    }
