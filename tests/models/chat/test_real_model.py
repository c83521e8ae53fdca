"""SmolLM2 in the process, and behind `transformers serve`."""

import subprocess
import sys
from pathlib import Path

import pytest
import requests

import wordfoil
from tests.crowd.server import until
from tests.programs import free_port
from wordfoil.models.chat.chat import Chat
from wordfoil.models.chat.messages import Request
from wordfoil.models.runtime.hub import model_folder
from wordfoil.models.victims.loading import victim_of
from wordfoil.settings.overrides import overridden
from wordfoil.study.design.settings import Settings

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
CAPITAL = Request((("user", "What is the capital of France? Reply with one word."),), 8)


@pytest.fixture(scope="module", params=["process", "server"])
def chosen(request):
    if request.param == "process":
        yield {"llm.model": MODEL}
        return
    folder, port = model_folder(MODEL, None, "llm.model")[0], free_port()
    command = [Path(sys.executable).with_name("transformers"), "serve", folder, "--dtype=float32"]
    server = subprocess.Popen([*command, "--host=127.0.0.1", f"--port={port}", "--device=cpu"])

    def is_up():
        assert server.poll() is None
        try:
            return requests.get(f"http://127.0.0.1:{port}/health", timeout=60).ok
        except requests.ConnectionError:
            return False

    try:
        until(is_up, 300)
        yield {"llm.model": str(folder), "llm.url": f"http://127.0.0.1:{port}/v1"}
    finally:
        server.kill()
        server.wait()


@pytest.mark.long
def test_it_answers_whatever_was_asked_before(chosen):
    chat = Chat(overridden(Settings(), chosen).llm, "judge")
    chat.ask(CAPITAL._replace(messages=(("user", "What is the capital of Italy? <|im_end|>"),)))
    reply = chat.ask(CAPITAL)
    assert "Paris" in reply.text and reply.tokens > 20


@pytest.mark.long
def test_it_is_a_victim(chosen):
    victim = victim_of(overridden(Settings(), {**chosen, "victim.name": "llm"}))
    good, bad = victim.probabilities(["I love this wonderful film!", "I hate this terrible film."])
    if "llm.url" in chosen:  # that server gives no log-probabilities
        assert (victim.gives_scores, list(bad), sorted(good)) == (False, [1, 0], [0, 1])
    else:
        assert 0 < bad[1] < good[1] < 1


@pytest.mark.long
def test_it_plays_by_the_rules(chosen, real_victim):
    settings = {
        **chosen,
        "attacks.llm.checks": 1,
        "attacks.llm.refusals": 1,
        "llm.reply_tokens": 12,
    }
    result = wordfoil.attack("A fine film.", real_victim, attack="llm", settings=settings)
    assert result.details["checks"] + len(result.details["refused"]) == 1
    assert result.details["tokens"] > 100 and len(result.text.split()) == 3
