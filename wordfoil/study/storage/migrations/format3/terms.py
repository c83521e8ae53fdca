"""Gives each participant of format 1 the codes and return addresses that their link has.

Their study on the platform stays unknown, since the link may have had another id when they came.
"""

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy

_TERMS = (
    *("return_url", "early_return_url"),
    *("code_finished", "code_no_consent", "code_failed_practice", "code_no_work"),
)


def upgrade(study: OldStudy) -> None:
    people = study.table("participants")
    lacking = people.c.terms.is_(None), people.c.platform.is_not(None)
    criteria = sa.select(people.c.criterion).where(*lacking).distinct()
    for criterion in study.connection.scalars(criteria).all():
        link = f"recruitment.{criterion or 'edit'}"
        terms = {name: study.setting(f"{link}.{name}", "") for name in _TERMS}
        theirs = people.update().where(*lacking, people.c.criterion == criterion)
        study.connection.execute(theirs.values(terms=terms))
