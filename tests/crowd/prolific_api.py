"""Prolific's API on loopback.

It has only what wordfoil may use: anything else, such as publishing or paying, is a breach. Given
Prolific's OpenAPI specification, so is any request or reply that does not fit it.
"""

import re
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from json import dumps, loads
from math import sqrt
from threading import Event, Thread
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.left_out import drop_check

SPECIFICATION = "prolific_openapi/openapi.yml"
TOKEN = "stand-in-token"
#: In ``faults``: do what is asked, and hang up without an answer.
LOST = "lost"
#: In ``faults``: say nothing, and do what is asked only once ``StandIn.wake`` is set.
SLOW = "slow"
#: In ``faults``: send a byte now and then, without end.
DRIP = "drip"
_LARGEST_PAGE = 3


class Odd(tuple):
    """In ``faults``: a status and a body that break the specification on purpose."""


def error(status, detail):
    """The shape of error that the specification has."""
    return status, {
        "error": {"status": status, "error_code": 140000, "title": "Refused", "detail": detail}
    }


def message(status, detail):
    """The other shape, which only Prolific's own client tells of."""
    return status, {"message": "Refused", "detail": detail}


class StandIn:
    def __init__(self, specification):
        self.specification = specification
        self.url = ""
        self.groups, self.studies, self.submissions = [], [], {}
        self.projects = [{"id": "p1", "title": "Attacks", "type": "PRIVATE"}]
        self.filters = ["participant_group_allowlist", "participant_group_blocklist"]
        #: By (method, path): what the next requests get in place of their answers. None is theirs.
        self.faults = {}
        self.requests, self.breaches = [], []
        self.asleep, self.wake = Event(), Event()
        #: If set, every list comes in pages whose ``_links.next`` starts with this address.
        self.links_to = None

    @property
    def environment(self):
        return {"WORDFOIL_PROLIFIC_URL": self.url, "WORDFOIL_PROLIFIC_TOKEN": TOKEN}

    def submit(self, study, person, status, code=None):
        own = self.submissions.setdefault(study, [])
        row = {"id": f"{study}-{len(own)}", "participant_id": person, "status": status}
        own.append(
            row | {"study_code": code, "started_at": "2026-01-01T09:00:00Z", "has_siblings": False}
        )

    def answer(self, method, path, query, body, authorization):
        self.requests.append((method, path))
        routes = {
            ("GET", "/workspaces/"): lambda: _listed([{"id": "w1", "title": "Our lab"}]),
            ("GET", "/workspaces/{workspace_id}/projects/"): lambda: _listed(self.projects),
            ("GET", "/participant-groups/"): lambda: _listed(self.groups),
            ("POST", "/participant-groups/"): lambda: _added(self.groups, "group", body),
            ("GET", "/filters/"): self._filters,
            ("GET", "/projects/{project_id}/studies/"): lambda: self._paged(
                [s for s in self.studies if s["project"] == path.split("/")[2]], query
            ),
            ("POST", "/studies/"): lambda: self._draft(body),
            ("GET", "/submissions/"): lambda: self._submissions(query),
        }
        fitting = (r for r in routes if re.fullmatch(re.sub("{.*}", "[^/]+", r[1]), path))
        if not (route := next((r for r in fitting if r[0] == method), None)):
            self.breaches.append(f"wordfoil may not {method} {path}")
            return error(404, "Not found.")
        start = int(query.pop("cursor", 0))
        self._check_request(route, query, body)
        if authorization != f"Token {TOKEN}":
            return error(401, "Invalid token.")
        fault = (self.faults.get((method, path)) or [None]).pop(0)
        if fault == DRIP or isinstance(fault, Odd):
            return fault
        if fault == SLOW:
            self.asleep.set()
            self.wake.wait()
        status, reply = routes[route]() if fault in (None, LOST, SLOW) else fault
        if self.links_to and "results" in reply:
            reply = self._linked(reply["results"], path, query, start)
        self._check_reply(route, status, reply)
        return LOST if fault == LOST else (status, reply)

    def _linked(self, rows, path, query, start):
        """One row a page, with a link that no page number could stand in for."""
        after = f"{self.links_to}{path}?{urlencode(query | {'cursor': start + 1})}"
        link = {"href": after if start + 1 < len(rows) else None}
        return {"results": rows[start : start + 1], "_links": {"next": link}}

    def _paged(self, rows, query):
        if self.links_to:
            return _listed(rows)
        size = min(int(query.get("page_size", 20)), _LARGEST_PAGE)
        start = (int(query.get("page", 1)) - 1) * size
        if start and start >= len(rows):
            return error(404, "Invalid page.")
        return _listed(rows[start : start + size])

    def _filters(self):
        extra = {"fluent-languages": {"choices": {"19": "English", "24": "German"}}}
        return _listed(
            [{"filter_id": name, "type": "select", **extra.get(name, {})} for name in self.filters]
        )

    def _submissions(self, query):
        if query["study"] not in {*self.submissions, *(study["id"] for study in self.studies)}:
            return error(404, "No such study.")
        return self._paged(self.submissions.get(query["study"], []), query)

    def _draft(self, study):
        """With the rules that the specification gives only in words."""
        minutes, codes = study["estimated_completion_time"], study["completion_codes"]
        if study["maximum_allowed_time"] < 2 + 2 * minutes + 2 * sqrt(minutes):
            return error(400, {"maximum_allowed_time": ["Too short."]})
        if len({code["code"] for code in codes}) < len(codes):
            return error(400, {"completion_codes": ["Each must be unique."]})
        if any(one["filter_id"] not in self.filters for one in study["filters"]):
            return error(400, {"filters": ["No such filter."]})
        return _added(self.studies, "study", study | {"status": "UNPUBLISHED"})

    def _check_request(self, route, query, body):
        if not self.specification:
            return
        operation = self._operation(route)
        declared = {p["name"]: p for p in operation["parameters"] if p["in"] == "query"}
        values = {name: int(v) if v.isdecimal() else v for name, v in query.items()}
        if "filter" in declared:  # an object, whose fields stand in the query by themselves
            values = {"filter": values}
        schema = {
            "properties": {name: one["schema"] for name, one in declared.items()},
            "required": [name for name, one in declared.items() if one["required"]],
        }
        self._check(route, values, schema, closed=True)
        if "requestBody" in operation:
            self._check(route, body, _schema(operation["requestBody"]), closed=True)

    def _check_reply(self, route, status, reply):
        if self.specification and status < 300:
            self._check(route, reply, _schema(self._operation(route)["responses"][str(status)]))
        elif self.specification and "error" in reply:
            self._check(route, reply, {"$ref": "#/components/schemas/Error"})

    def _operation(self, route):
        return self.specification["paths"][f"/api/v1{route[1]}"][route[0].lower()]

    def _check(self, route, value, schema, closed=False):
        """``closed`` also refuses a name that the specification lacks."""
        whole = schema | {"components": self.specification["components"]}
        validator = Draft202012Validator(whole | {"unevaluatedProperties": not closed})
        if found := next(validator.iter_errors(value), None):
            self.breaches.append(f"{route}: {found.message}")


def _schema(part):
    return part["content"]["application/json"]["schema"]


def _listed(rows):
    return 200, {"results": rows}


def _added(rows, kind, row):
    rows.append(row | {"id": f"{kind}{len(rows) + 1}"})
    return 201, rows[-1]


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        url, length = urlsplit(self.path), int(self.headers.get("Content-Length", 0))
        answer = self.server.stand_in.answer(
            self.command,
            url.path.removeprefix("/api/v1"),
            dict(parse_qsl(url.query)),
            loads(self.rfile.read(length) or "null"),
            self.headers["Authorization"],
        )
        if answer == LOST:
            return
        with suppress(OSError):  # wordfoil may have given up
            self.send_response(200 if answer == DRIP else answer[0])
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            if answer != DRIP:
                self.wfile.write(dumps(answer[1]).encode())
            while answer == DRIP and not self.server.stand_in.wake.wait(0.02):
                self.wfile.write(b" ")

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = _serve

    def log_message(self, *_):
        pass


@cache
def specification(path):
    """None without the research data."""
    if not path.exists():
        return None
    # Its alternatives overlap, so that no filter could fit exactly one of them.
    text = path.read_text(encoding="utf-8").replace(" oneOf:", " anyOf:")
    return yaml.load(text, yaml.CSafeLoader)


@contextmanager
def serving(path):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.stand_in = StandIn(specification(path))
        server.stand_in.url = f"http://127.0.0.1:{server.server_port}/api/v1"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.stand_in
        server.stand_in.wake.set()
        server.shutdown()


@pytest.fixture
def prolific_api(request, monkeypatch, shared_data):
    """The stand-in, to which this process and its children are pointed."""
    if reason := shared_data.why_missing(SPECIFICATION):
        drop_check(request, f"holding requests and replies to Prolific's specification {reason}")
    with serving(shared_data.folder / SPECIFICATION) as stand_in:
        for name, value in stand_in.environment.items():
            monkeypatch.setenv(name, value)
        yield stand_in
    assert stand_in.breaches == []


@pytest.fixture(autouse=True)
def _never_a_real_account(monkeypatch):
    monkeypatch.delenv("WORDFOIL_PROLIFIC_TOKEN", raising=False)
