"""Removes the answer that was made up for an original to which a chat victim gave none."""

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(study: OldStudy) -> None:
    examples = study.table("examples")
    skipped = sa.select(examples.c.id, examples.c.details).filter_by(outcome="skipped", queries=1)
    no_answer = examples.update().values(prediction=None, probabilities=sa.null())
    for example in study.connection.execute(skipped).all():
        # The one query was the original.
        if example.details.get("unanswered_queries"):
            study.connection.execute(no_answer.filter_by(id=example.id))
