"""The client, against a stand-in that is held to Prolific's specification."""

from socket import socket

import pytest

from tests.crowd.prolific_api import DRIP, SLOW, TOKEN, Odd, error, message
from wordfoil.errors import WordfoilError
from wordfoil.study.prolific import client
from wordfoil.study.prolific.client import Prolific, Unanswered
from wordfoil.study.prolific.replies import Filter, ProlificSubmission, Row

GROUPS = "POST", "/participant-groups/"
SUBMISSIONS = "GET", "/submissions/"


def submissions():
    return Prolific().rows(ProlificSubmission, "/submissions/", numbered=True, study="s")


@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.parametrize("count", [0, 3, 7])
def test_every_page_is_read(prolific_api, count, linked):
    prolific_api.links_to = prolific_api.url if linked else None
    prolific_api.submissions["s"] = []
    for n in range(count):
        prolific_api.submit("s", f"person{n}", "APPROVED")
    assert [row.participant_id for row in submissions()] == [f"person{n}" for n in range(count)]


def test_a_link_to_another_host_or_back_to_its_own_page_is_refused(prolific_api):
    for name in ("ann", "bob"):
        prolific_api.submit("s", name, "APPROVED")
    # The stand-in itself under another name, so that it would see the request.
    prolific_api.links_to = prolific_api.url.replace("127.0.0.1", "localhost")
    with pytest.raises(WordfoilError, match="another host"):
        submissions()
    assert len(prolific_api.requests) == 1

    prolific_api.faults[SUBMISSIONS] = [
        Odd((200, {"results": [], "_links": {"next": "?study=s"}}))
    ] * 3
    with pytest.raises(WordfoilError, match="in a circle"):
        submissions()


@pytest.mark.parametrize(
    "body",
    [None, [], {}, "ok", {"results": None}, {"results": [7]}, {"results": [{"id": "a"}]}],
    ids=str,
)
def test_a_reply_of_another_shape_is_an_error_and_never_an_empty_list(prolific_api, body):
    prolific_api.faults = {SUBMISSIONS: [Odd((200, body))], GROUPS: [Odd((201, body))]}
    for ask in (submissions, lambda: Prolific().create_group("ours", "w1")):
        with pytest.raises(WordfoilError, match="not in the form"):
            ask()


@pytest.mark.parametrize(
    ("fault", "said"),
    [(DRIP, "did not answer"), (SLOW, "did not answer"), (Odd((200, "x" * 10**6)), "over 1 MB")],
    ids=["drip", "silence", "huge"],
)
def test_an_endless_or_huge_reply_is_given_up(prolific_api, monkeypatch, fault, said):
    monkeypatch.setattr(client, "_MOST_MEGABYTES", 1)
    if fault in (DRIP, SLOW):
        monkeypatch.setattr(client, "_TIMEOUT_SECONDS", 0.3)
    prolific_api.faults[SUBMISSIONS] = [fault]
    with pytest.raises(WordfoilError, match=said):
        submissions()


def test_a_request_that_never_left_is_not_in_doubt(prolific_api, monkeypatch):
    with socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("WORDFOIL_PROLIFIC_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(WordfoilError, match="did not answer") as raised:
            Prolific().create_group("ours", "w1")
    assert not isinstance(raised.value, Unanswered)


def test_a_busy_service_is_asked_again_but_not_for_ever(prolific_api, monkeypatch):
    monkeypatch.setattr(client, "_BACKOFF_SECONDS", 0)
    prolific_api.faults[GROUPS] = [error(429, "Slow down."), message(429, "Slow down.")]
    assert Prolific().create_group("ours", "w1") == "group1"
    assert prolific_api.requests == [GROUPS] * 3

    prolific_api.faults[GROUPS] = [error(429, "Slow down.")] * 20
    with pytest.raises(WordfoilError, match=r"429.*Wait a minute"):
        Prolific().create_group("another", "w1")
    assert len(prolific_api.groups) == 1


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (error(400, "No funds."), "400: Refused: No funds."),
        (error(400, {"name": ["Too long."]}), "400: Refused: name: Too long."),
        (message(400, "No funds."), "400: Refused: No funds."),
        (message(403, f"{TOKEN} may not"), "<token> may not. Check WORDFOIL_PROLIFIC_TOKEN."),
        ((503, ""), "503: no reason."),
        ("lost", "It is safe to try again."),
    ],
)
def test_an_error_gives_its_reason_and_nothing_is_sent_twice(prolific_api, fault, said):
    prolific_api.faults[GROUPS] = [fault]
    with pytest.raises(WordfoilError) as raised:
        Prolific().create_group("ours", "w1")
    assert str(raised.value).endswith(said)
    assert prolific_api.requests == [GROUPS]


def test_the_stand_in_notices_what_the_specification_forbids(prolific_api, shared_data):
    assert (shared_data / "prolific_openapi/openapi.yml").is_file()
    Prolific()._send("POST", prolific_api.url + GROUPS[1], json={"name": "ours", "nickname": "us"})
    Prolific().rows(Filter, "/filters/", workspace="w1")
    prolific_api.submit("s", "ann", "TIMED OUT")
    Prolific().rows(Row, "/submissions/", study="s")
    with pytest.raises(WordfoilError):
        Prolific().rows(Row, "/studies/s/transition/")
    expected = ("'nickname' was", "'workspace' was unexpected", "'TIMED OUT' is not", "may not")
    for said, breach in zip(expected, prolific_api.breaches, strict=True):
        assert said in breach
    prolific_api.breaches.clear()
