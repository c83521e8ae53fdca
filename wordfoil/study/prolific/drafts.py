"""One draft on Prolific for each of the study's links.

Names and codes follow from the study's secret. So a second try finds what the first one made, even
if its answer was lost.
"""

import hmac
import re
from base64 import b32encode
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from math import ceil, sqrt
from typing import Any, Literal, NamedTuple

from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.messages import Catalogue, _, current_catalogue, language_name, translated_to
from wordfoil.study.design.money import to_cents
from wordfoil.study.design.settings import Settings
from wordfoil.study.design.settings.recruitment import EDIT
from wordfoil.study.prolific.client import Prolific
from wordfoil.study.prolific.creating import Creations
from wordfoil.study.prolific.replies import Filter, Group, ProlificStudy, Titled

DEVICES = ("desktop", "tablet", "mobile")
#: Prolific's type of completion code for each way to end.
_ENDINGS = {
    "finished": "COMPLETED",
    "no_consent": "NO_CONSENT",
    "failed_practice": "FAILED_ATTENTION_CHECK",
    "no_work": "OTHER",
}


@dataclass(frozen=True)
class Posting:
    """The study to post on Prolific for one link: its places, time, reward and devices."""

    link: str
    url: str
    places: int
    minutes: int
    reward: float
    devices: Sequence[str]
    #: The study that the link had when the researcher asked. Only that study may be replaced.
    replaces: str


class Draft(NamedTuple):
    """The outcome of drafting one link's study on Prolific."""

    link: str
    #: ``found`` if an earlier try had made it, and ``live`` if the link's study still takes people.
    outcome: Literal["made", "found", "live"]
    #: The settings that tie the link to the draft, by dotted key. Empty if the link stays as it is.
    settings: dict[str, object]


def projects(prolific: Prolific, workspace_id: str = "") -> dict[str, str]:
    """The projects' titles, by ``workspace/project``: of this workspace, or else of all."""
    every = prolific.rows(Titled, "/workspaces/")
    return {
        f"{workspace.id}/{project.id}": f"{workspace.title}: {project.title}"
        for workspace in [one for one in every if one.id == workspace_id] or every
        for project in prolific.rows(Titled, f"/workspaces/{workspace.id}/projects/")
    }


def make_drafts(
    prolific: Prolific,
    creations: Creations,
    settings: Settings,
    catalogue: Catalogue,
    secret: str,
    place: str,
    offers: Sequence[Posting],
) -> Iterator[Draft]:
    """Draft a study on Prolific for each offer, and yield each outcome.

    ``place`` names the project, as ``workspace/project``.
    """
    workspace, project = place.split("/")
    filters = list(prolific.rows(Filter, "/filters/", workspace_id=workspace))
    mark, block_list = f"wordfoil {_code(secret, 'study')}", _block_list_filter(filters)
    fluent = _fluency_filters(filters, settings.task.language)
    group = _group(prolific, creations, mark, workspace)
    # An earlier try may have chosen another project.
    studies = {
        study.id: study
        for other in projects(prolific, workspace)
        for study in prolific.rows(
            ProlificStudy, f"/projects/{other.partition('/')[2]}/studies/", numbered=True
        )
    }
    for offer in offers:
        tied = settings.recruitment.link(offer.link).study_id
        if tied and tied != offer.replaces:
            yield Draft(offer.link, "found", {})
            continue
        if tied in studies and studies[tied].is_live:
            yield Draft(offer.link, "live", {})
            continue
        name, found = _round(f"{mark} {offer.link}", studies.values(), tied)
        endings = [e for e in _ENDINGS if offer.link != EDIT or e != "failed_practice"]
        codes = {ending: _code(secret, f"{name} {ending}") for ending in endings}
        if found:
            creations.settle(name)
            study_id, cents = found.id, found.reward or to_cents(offer.reward)
        else:
            blocking = {"filter_id": block_list, "selected_values": [group]}
            with translated_to(catalogue):
                study = _study_request(settings, offer, codes, group)
            study |= {"internal_name": name, "project": project, "filters": [blocking, *fluent]}
            study_id = creations.create(name, partial(prolific.create_draft, study))
            cents = study["reward"]
        own = {"platform": "prolific", "study_id": study_id, "reward": cents / 100}
        own |= {f"code_{ending}": code for ending, code in codes.items()}
        # Those of another platform would keep Prolific's people from coming in or going back.
        own |= dict.fromkeys(
            ("id_parameter", "session_parameter", "return_url", "early_return_url"), ""
        )
        values = {f"recruitment.{offer.link}.{key}": value for key, value in own.items()}
        values["recruitment.prolific_workspace"] = workspace
        yield Draft(offer.link, "found" if found else "made", values)


def _group(prolific: Prolific, creations: Creations, name: str, workspace: str) -> str:
    """The id of the participant group with this name, which is made if need be."""
    for group in prolific.rows(Group, "/participant-groups/", workspace_id=workspace):
        if group.name == name and not group.is_deleted:
            creations.settle(name)
            return group.id
    return creations.create(name, partial(prolific.create_group, name, workspace))


def _round(
    stem: str, studies: Collection[ProlificStudy], tied: str
) -> tuple[str, ProlificStudy | None]:
    """The internal name of the round to draft, and Prolific's study of that name if it has one.

    That is the latest round, unless it is over and the link is ``tied`` to a study already.
    """
    rounds = [
        (int(match[1]), study)
        for study in studies
        if (match := re.fullmatch(rf"{re.escape(stem)} ([0-9]{{1,9}})", study.internal_name or ""))
    ]
    # A copy made on Prolific has the same name.
    number, latest = max(rounds, key=lambda r: (r[0], r[1].id == tied), default=(0, None))
    if latest is None or (tied and latest.is_over):
        return f"{stem} {number + 1}", None
    return f"{stem} {number}", latest


def _code(secret: str, purpose: str) -> str:
    """Eight characters that follow from the study's secret and their purpose."""
    return b32encode(hmac.digest(secret.encode(), purpose.encode(), "sha256")).decode()[:8]


def _fluency_filters(filters: Sequence[Filter], language: Language) -> list[dict[str, object]]:
    """The screener that admits only fluent speakers of the language, if Prolific offers one."""
    return [
        {"filter_id": one.id, "selected_values": [value]}
        for one in filters
        if one.id == "fluent-languages" and isinstance(one.choices, dict)
        for value, name in one.choices.items()
        if name == language.name
    ]


def _block_list_filter(filters: Sequence[Filter]) -> str:
    for one in filters:
        of_groups = one.data_type == "ParticipantGroupID" or "participant_group" in one.id
        if of_groups and "block" in one.id:
            return one.id
    raise WordfoilError(
        "Prolific offers this workspace no filter that blocks a participant group, so people "
        "could take two parts. No draft was made."
    )


def _study_request(
    settings: Settings, offer: Posting, codes: dict[str, str], group: str
) -> dict[str, Any]:
    noun, minutes = settings.task.noun, offer.minutes
    if offer.link == EDIT:
        title = current_catalogue().title(settings.title)
        about = _("You change words in one {noun} at a time, to mislead a computer.", noun=noun)
    else:  # raters must not learn that any text was changed
        title = _("Read and rate short texts")
        about = _("You read one {noun} at a time and answer a question about it.", noun=noun)
    at_once = settings.editor.max_active if offer.link == EDIT else 0
    return {
        "name": title,
        "description": f"<p>{escape(f'{about} {_fluency(settings)}', quote=False)}</p>",
        "external_study_url": offer.url,
        "prolific_id_option": "url_parameters",
        "total_available_places": offer.places,
        "estimated_completion_time": minutes,
        "maximum_allowed_time": ceil(max(3 * minutes, 2 + 2 * minutes + 2 * sqrt(minutes))),
        "reward": to_cents(offer.reward),
        "device_compatibility": list(offer.devices),
        "submissions_config": {"max_concurrent_submissions": at_once or -1},
        "is_external_study_url_secure": settings.recruitment.link(offer.link).signed,
        "completion_codes": [
            _completion_code(ending, code, group) for ending, code in codes.items()
        ],
    }


def _fluency(settings: Settings) -> str:
    """The sentence that asks for the texts' language, and for the pages' if that is another."""
    texts, pages = map(language_name, (settings.task.language, current_catalogue().language))
    if texts == pages:
        # Translators: {language} is a name such as "Deutsch", "allemand" or "الألمانية".
        return _("You need fluent {language}.", language=texts)
    return _(
        "You need fluent {language}. The instructions are in {other}.", language=texts, other=pages
    )


def _completion_code(ending: str, code: str, group: str) -> dict[str, Any]:
    reason = {
        "no_consent": _("Did not consent"),
        "failed_practice": _("Did not pass the practice"),
        "no_work": _("There was no work to do"),
    }.get(ending)
    then = (
        {"action": "REQUEST_RETURN", "return_reason": reason}
        if reason
        else {"action": "MANUALLY_REVIEW"}
    )
    joins = {"action": "ADD_TO_PARTICIPANT_GROUP", "participant_group": group}
    return {"code": code, "code_type": _ENDINGS[ending], "actions": [then, joins]}
