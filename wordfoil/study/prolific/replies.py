"""The parts of Prolific's replies that wordfoil reads. A reply that lacks them is refused."""

from typing import Annotated, Generic, TypeVar

from pydantic import AliasPath, BaseModel, Field

_Id = Annotated[str, Field(pattern=r"^[\w-]{1,128}$")]


class Row(BaseModel):
    """Anything that Prolific lists or creates."""

    id: _Id


class Titled(Row):
    """A workspace or a project."""

    title: str


class Group(Row):
    name: str | None = None
    is_deleted: bool | None = None


class Filter(Row):
    id: str = Field(validation_alias="filter_id")
    data_type: str | None = None
    #: For a filter with given answers, each answer's name by its id.
    choices: object = None


class ProlificStudy(Row):
    internal_name: str | None = None
    status: str = "UNPUBLISHED"
    #: In cents.
    reward: float | None = Field(default=None, ge=0, allow_inf_nan=False)

    @property
    def is_over(self) -> bool:
        return self.status in ("AWAITING REVIEW", "COMPLETED")

    @property
    def is_live(self) -> bool:
        """Whether the study is published and may still send people, even after a pause."""
        return self.status != "UNPUBLISHED" and not self.is_over


class ProlificSubmission(Row):
    participant_id: str
    status: str
    #: The completion code that the participant entered.
    study_code: str | None = None


RowType = TypeVar("RowType", bound=Row)


class Link(BaseModel):
    href: str | None = None


class Page(BaseModel, Generic[RowType]):
    results: list[RowType]
    next: Link | str | None = Field(default=None, validation_alias=AliasPath("_links", "next"))

    @property
    def has_links(self) -> bool:
        """Whether the reply says where the next page is, or that there is none."""
        return "next" in self.model_fields_set

    @property
    def next_url(self) -> str | None:
        return self.next.href if isinstance(self.next, Link) else self.next
