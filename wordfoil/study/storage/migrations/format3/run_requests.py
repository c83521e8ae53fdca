"""Stores, for each run of format 1, the settings and the choice of texts to resume it by."""

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(study: OldStudy) -> None:
    runs, examples, texts = map(study.table, ("runs", "examples", "texts"))
    lacking = sa.select(runs).where(
        runs.c.request.is_(None), runs.c.attacker != "human", runs.c.imported_from.is_(None)
    )
    text_ids = study.connection.scalars(sa.select(texts.c.id).order_by(texts.c.id)).all()
    for run in study.connection.execute(lacking).all():
        settings = {
            "attacks.target": "",
            **run.settings,
            "seed": run.seed,
            "task.editable": run.editable,
            "victim.name": run.victim,
            "victim.revision": run.victim_revision or "",
        }
        done = set(study.connection.scalars(sa.select(examples.c.text_id).filter_by(run_id=run.id)))
        # Format 1 attacked either the first texts or those that people had worked on.
        chosen = {"limit": run.planned, "worked_on": done != set(text_ids[: len(done)])}
        request = {"settings": settings, "texts": chosen}
        study.connection.execute(runs.update().filter_by(id=run.id).values(request=request))
