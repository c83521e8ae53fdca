"""Keeps the open links of a running study open, although a public address closes new ones.

A study that recruits on a platform and has no open batch is left out. Its raters' links were open
only because nobody had set them up, and any by which people have come stay open without this.
"""

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(study: OldStudy) -> None:
    if not (study.setting("server.public_url") and study.has_participants):
        return
    criteria = study.setting("rating.criteria", ["sentiment", "naturalness"])
    parts = {"all": ["edit", *criteria], "raters": criteria}
    links = parts.get(study.setting("participants", "all"), [])
    open_links = [n for n in links if study.setting(f"recruitment.{n}.platform", "open") == "open"]
    batches = study.table("batches")
    is_rating = study.connection.scalar(sa.select(batches.c.id).filter_by(closed_at=None).limit(1))
    if is_rating or open_links == links:
        for name in open_links:
            study.set(f"recruitment.{name}.open_to_all", True)
