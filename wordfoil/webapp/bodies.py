"""Reading the JSON that the pages send."""

import re
from itertools import accumulate
from typing import TypeVar

from flask import abort, request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wordfoil.messages import _
from wordfoil.webapp.site import site

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[\[\]{}]")


class Body(BaseModel):
    """The base of the JSON that a page sends. Unknown keys and wrong types are refused."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Write(Body):
    """A request that changes something. The browser repeats its id when it retries."""

    request_id: str = Field(pattern=r"^[A-Za-z0-9-]{8,64}$")


_B = TypeVar("_B", bound=Body)


def body(shape: type[_B]) -> _B:
    """The request's JSON as an instance of ``shape``. Answers 400 if it does not fit."""
    data = request.get_data()
    limit = site().settings.limits.json_depth
    brackets = _BRACKET.findall(_STRING.sub(b"", data))
    if max(accumulate(1 if b in b"[{" else -1 for b in brackets), default=0) > limit:
        abort(
            400, _("The request is nested more than {limit} deep (limits.json_depth).", limit=limit)
        )
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "body"
        abort(
            400,
            _("The request could not be read ({where}: {why}).", where=where, why=problem["msg"]),
        )
