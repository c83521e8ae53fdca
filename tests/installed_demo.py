"""Installs wordfoil as a user would, and walks through its demo: ``make check-install``.

Once from a built wheel and once from this repository's last commit, each time into a new
environment outside the checkout. It needs the package index, and the demo's models.
"""

import os
import re
import subprocess
import sys
import threading
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

import requests

ROOT = Path(__file__).resolve().parents[1]
PATIENCE_SECONDS = 1800


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def visit(link):
    """Open a link as a browser would, with its scripts and styles."""
    with requests.Session() as browser:
        page = browser.get(link, timeout=60)
        page.raise_for_status()
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text)
        assert assets, f"{link} has no style"
        for asset in assets:
            browser.get(urljoin(link, asset), timeout=60).raise_for_status()
    return page.text


def walk_through_the_demo(wordfoil, **place):
    command = [wordfoil, "demo", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **place) as server:
        watchdog = threading.Timer(PATIENCE_SECONDS, server.kill)
        watchdog.start()
        try:
            links = {}
            for line in server.stdout:
                links.update(re.findall(r"^(\w+): +(http\S+)", line))
                if "Ctrl-C" in line:
                    break
            assert list(links) == ["Worker", "Helped", "Rater", "Researcher"], "no demo"
            pages = {who: visit(link) for who, link in links.items()}
            assert 'type="password"' not in pages["Researcher"], "the link did not sign in"
        finally:
            watchdog.cancel()
            server.terminate()
    # The report has templates of its own, and shows that the demo's attacks were stored.
    run(wordfoil, "report", "wordfoil-demo", "--no-measure", stdout=subprocess.DEVNULL, **place)
    report = place["cwd"] / "wordfoil-demo" / "report"
    results = (report / "results.json").read_text(encoding="utf-8")
    assert '"beam"' in results and '"subtle"' in results


def check(source):
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / "bin"
        place = {"cwd": folder, "env": {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}}
        options = ("--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt")
        run(programs / "pip", "install", *options, source, **place)
        walk_through_the_demo(programs / "wordfoil", **place)
    print(f"The demo runs from {source}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as built:
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", built, ROOT)
        check(next(Path(built).glob("*.whl")))
    check(f"git+{ROOT.as_uri()}")
