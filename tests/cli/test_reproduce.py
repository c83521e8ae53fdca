"""The published study in one command, and the public data that it needs."""

import hashlib
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from wordfoil.datasets.public import MOZES, PublicSet
from wordfoil.errors import WordfoilError

FILE = b"text,label\n"


@pytest.fixture
def small_set(tmp_path, monkeypatch):
    (source := tmp_path / "source" / "small").mkdir(parents=True)
    (source / "a.csv").write_bytes(FILE)
    monkeypatch.setenv("WORDFOIL_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("WORDFOIL_DOWNLOADS")
    handler = partial(SimpleHTTPRequestHandler, directory=source)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        yield PublicSet("small", address, {"a.csv": hashlib.sha256(FILE).hexdigest()})
        server.shutdown()


def test_a_set_is_fetched_and_is_then_at_hand(small_set):
    assert not small_set.is_at_hand()
    assert (small_set.folder() / "a.csv").read_bytes() == FILE
    assert small_set.is_at_hand()


def test_a_download_with_another_hash_is_refused(small_set):
    with pytest.raises(WordfoilError, match=r"SHA-256.*WORDFOIL_DATA"):
        replace(small_set, files={"a.csv": "0" * 64}).folder()


def test_the_users_own_copy_is_preferred_and_checked(small_set, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDFOIL_DATA", str(tmp_path / "source"))
    assert small_set.folder() == tmp_path / "source" / "small"
    (small_set.folder() / "a.csv").write_bytes(b"changed")
    assert not small_set.is_at_hand()
    with pytest.raises(WordfoilError, match="is not the published file"):
        small_set.folder()


def test_without_the_data_it_says_where_to_get_it(wordfoil, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDFOIL_CACHE", str(tmp_path / "cache"))
    assert MOZES.source in wordfoil("reproduce", tmp_path / "study", exit_code=2).output
    assert not (tmp_path / "study").exists()


def test_it_adds_nothing_to_another_study(wordfoil, sqlite_lab):
    assert "holds another study" in wordfoil("reproduce", sqlite_lab().folder, exit_code=2).output


@pytest.mark.long
def test_it_prints_the_papers_figures_beside_its_own(shared_data, wordfoil, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDFOIL_DATA", str((shared_data / "mozes2021").parent))
    lines = wordfoil("reproduce", tmp_path / "study").output.splitlines()
    pairs = [line.split()[-2:] for line in lines if line.startswith(("Success,", "Naturalness l"))]
    assert len(pairs) == 8
    assert all(abs(float(theirs) - float(ours)) < 0.11 for theirs, ours in pairs)
    page = (tmp_path / "study" / "report" / "index.html").read_text(encoding="utf-8")
    assert "<title>Mozes et al. (2021)" in page and "(as published)" in page
    assert "\nas_published = true" in (tmp_path / "study" / "study.toml").read_text("utf-8")
