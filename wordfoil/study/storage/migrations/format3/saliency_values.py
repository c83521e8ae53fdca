"""Replaces ``saliency_values = "auto"``, written or implied, with what the study really used."""

from typing import Any

import sqlalchemy as sa

from wordfoil.study.storage.migrations.old_study import OldStudy

_KEY = "saliency_values"
_OLD_COMMENT = "`auto` is `estimated`, unless workers have already begun without."
_NEW_COMMENT = "A victim that allows no estimate always gives exact ones."


def upgrade(study: OldStudy) -> None:
    attempts, people = study.table("attempts"), study.table("participants")
    real_attempts = sa.select(attempts.c.rules).where(
        attempts.c.participant_id == people.c.id, ~people.c.preview
    )
    rules = [own or {} for own in study.connection.scalars(real_attempts)]
    began_with_estimates = study.newest("saliency").get("estimated", False)
    meant = "estimated" if began_with_estimates or not rules else "exact"

    conditions = [f"conditions.{name}.editor.{_KEY}" for name in study.setting("conditions", {})]
    for key in (f"editor.{_KEY}", *conditions):
        if study.setting(key, None if key in conditions else "auto") == "auto":
            study.set(key, meant)
    study.reword(_OLD_COMMENT, _NEW_COMMENT)

    # The log said what was asked for. From this format on, it says what workers got.
    was_possible = began_with_estimates or any(own.get(_KEY) == "estimated" for own in rules)
    used = {"auto": meant, "estimated": "estimated"} if was_possible else {}

    def as_used(editor: dict[str, Any]) -> dict[str, Any]:
        return editor | {_KEY: used.get(editor[_KEY], "exact")} if _KEY in editor else editor

    study.rewrite_records("editor", as_used)
    study.rewrite_records(
        "conditions",
        lambda arms: {name: arm | {"editor": as_used(arm["editor"])} for name, arm in arms.items()},
    )
