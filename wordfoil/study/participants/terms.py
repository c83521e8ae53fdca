"""What a participant was promised on arrival. Later settings do not change it."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

from pydantic import BaseModel

from wordfoil.study.design.settings.recruitment import LinkSettings
from wordfoil.study.storage.tables import Participant

_PROLIFIC_RETURN = "https://app.prolific.com/submissions/complete?cc={code}"
_PROLIFIC_SUBMISSIONS = "https://app.prolific.com/submissions"


@dataclass(frozen=True)
class Exit:
    """The completion code that a leaving participant gets, and the address to send them to."""

    code: str
    url: str


class Terms(BaseModel):
    """The completion codes and return addresses of a participant's link when they arrived."""

    return_url: str = ""
    early_return_url: str = ""
    code_finished: str = ""
    code_no_consent: str = ""
    code_failed_practice: str = ""
    code_no_work: str = ""

    @classmethod
    def of(cls, link: LinkSettings) -> Self:
        return cls.model_validate(link.model_dump())

    def exit(self, ending: str, platform: str | None, external_id: str | None) -> Exit:
        code: str = getattr(self, f"code_{ending}")
        url = self.return_url if ending == "finished" else self.early_return_url
        if platform == "prolific":
            url = url or (_PROLIFIC_RETURN if code else _PROLIFIC_SUBMISSIONS)
        filled = url.replace("{id}", quote(external_id or "", safe=""))
        return Exit(code, filled.replace("{code}", quote(code, safe="")))


def exit_of(participant: Participant, ending: str) -> Exit:
    """The code and address for a participant who leaves with this status."""
    terms = Terms.model_validate(participant.terms or {})
    way_out = terms.exit(ending, participant.platform, participant.external_id)
    return Exit("PREVIEW" if way_out.code else "", "") if participant.preview else way_out
