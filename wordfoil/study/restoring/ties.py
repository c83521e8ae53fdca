"""Keeping links tied to the studies that were made on a platform since a backup.

Those studies go on sending people. Under the backup's settings they would be turned away, or work
with no id and no code, so that nobody could pay them.
"""

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordfoil.study.design.settings import Settings
from wordfoil.study.storage.tables import Participant


def links_tied_since(session: Session, restored: Settings, replaced: Settings) -> list[str]:
    """The links whose study on the platform is new to the backup, which ``session`` holds.

    A study that the backup's people joined is an earlier round, so that the backup is the newer.
    """
    joined = set(session.scalars(select(Participant.study_id).distinct()))
    return [
        name
        for name, link in replaced.recruitment.links().items()
        if link.study_id
        and link.study_id not in {*joined, restored.recruitment.link(name).study_id}
    ]


def tying_settings(replaced: Settings, links: list[str]) -> dict[str, object]:
    """The settings by which people come and go on these links, by dotted key."""
    if not links:
        return {}
    recruitment = replaced.recruitment
    shared = {
        "server.public_url": replaced.server.public_url,
        "recruitment.prolific_workspace": recruitment.prolific_workspace,
        "recruitment.prolific_organisation": recruitment.prolific_organisation,
    }
    return {key: value for key, value in shared.items() if value} | {
        f"recruitment.{name}.{key}": value
        for name in links
        for key, value in recruitment.link(name)
    }
