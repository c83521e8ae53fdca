"""What a change of settings means for a study that has data."""

from collections.abc import Iterable
from fnmatch import fnmatch

from wordfoil.study.design.rules import Rules

_RULES = [f"*editor.{name}" for name in Rules.model_fields if name != "min_words"]
#: The first that has a key's pattern holds.
_CONSEQUENCES = (
    (
        _RULES,
        "Texts that are begun keep their rules. Later ones count as another attacker's.",
    ),
    (
        ["conditions.*"],
        "Workers keep their condition. New ones are assigned in fresh blocks, "
        "so the groups differ in when they came.",
    ),
    (
        ["editor.*"],
        "This holds for workers from their next task on. The report pools all their work.",
    ),
    (
        ["rating.criteria", "rating.custom.*"],
        "Stored ratings are kept. Valid success follows the questions that are asked now.",
    ),
    (
        ["rating.ratings_per_text"],
        "This changes how many ratings are missing, and which bonuses are due.",
    ),
    (
        ["rating.*"],
        "This holds for raters from now on. The report pools their ratings with the earlier.",
    ),
    (
        ["attacks.target"],
        "Workers and attacks get another aim, and their results count as another attacker's.",
    ),
    (
        ["resources.substitutes"],
        "An attack that takes the lists starts a new run. Suggestions that have begun stay as they "
        "are.",
    ),
    (
        ["attacks.*", "constraints.*", "seed"],
        "Stored runs are kept. An attack that reads this starts a new run.",
    ),
    (
        ["recruitment.bonus*"],
        "This holds for every bonus that is not in a file yet, also for work that is done.",
    ),
    (["recruitment.*.*"], "People who have arrived keep their codes. Only new arrivals get this."),
    (["task.*"], "Participants read other words from now on."),
    (["participants"], "People at work may finish. A part that is closed turns new ones away."),
)


def consequences(keys: Iterable[str]) -> dict[str, list[str]]:
    """What a change to these keys means for a study, as sentences with the keys of each."""
    found: dict[str, list[str]] = {}
    for key in keys:
        fitting = (
            said for patterns, said in _CONSEQUENCES if any(fnmatch(key, p) for p in patterns)
        )
        if said := next(fitting, None):
            found.setdefault(said, []).append(key)
    return found
