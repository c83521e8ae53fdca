"""Stores the rules of each attempt that a worker of format 1 is in the middle of."""

from wordfoil.study.storage.migrations.old_study import OldStudy

#: The rules that format 1 could set, with their defaults.
_SETTABLE = {"min_iterations": 15, "keep": "first_flip", "saliency": "live", "min_words": 5}
_FIXED = {
    "max_iterations": 0,
    "suggestions": "off",
    "saliency_values": "exact",
    "edits": "word",
    "max_changed": None,
}


def upgrade(study: OldStudy) -> None:
    attempts = study.table("attempts")
    rules = {name: study.setting(f"editor.{name}", usual) for name, usual in _SETTABLE.items()}
    begun = attempts.update().where(
        attempts.c.status == "open", attempts.c.started_at.is_not(None), attempts.c.rules.is_(None)
    )
    study.connection.execute(begun.values(rules=rules | _FIXED))
