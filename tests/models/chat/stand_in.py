"""A chat server on loopback, for faults that a real one will not make to order."""

import json
import math
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


def completion(text, first=None, end="stop", **more):
    """``first`` holds the probabilities of the first tokens."""
    top = [{"token": token, "logprob": math.log(p)} for token, p in (first or {}).items()]
    scores = {"content": [{"token": text, "logprob": 0, "top_logprobs": top}]} if top else None
    message = {"role": "assistant", "content": text, **more}
    choice = {"index": 0, "finish_reason": end, "message": message, "logprobs": scores}
    return 200, {"choices": [choice], "usage": {"total_tokens": 10}}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(
            body | {"headers": {k.title(): v for k, v in self.headers.items()}}
        )
        answer = self.server.script.pop(0) if self.server.script else self.server.usual(body)
        status, reply = completion(answer) if isinstance(answer, str) else answer
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@contextmanager
def chat_server():
    """It gives what its ``script`` holds, and then what ``usual`` makes of the request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.requests, server.script, server.usual = [], [], lambda _: "Hm."
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.settings = {"llm.model": "stand-in", "llm.url": server.url}
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def last_said(request):
    return request["messages"][-1]["content"]
