"""Synonyms, sememes and WordNet: their files, their downloads and their stand-in."""

import hashlib
import json
import shutil
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from tests.attacks.fakes import Spy, write_wordnet
from wordfoil import WordfoilError
from wordfoil.languages import english
from wordfoil.languages.downloads import Download, Unavailable
from wordfoil.languages.english import NEIGHBOURS, English, wordnet
from wordfoil.languages.english.hownet import HowNet
from wordfoil.languages.english.wordnet import load_wordnet
from wordfoil.text import Text

LIST = b'{"good": ["poor"]}'
DEFAULTS = {f"resources.{role}": "" for role in ("synonyms", "sememes", "wordnet")}


@pytest.fixture
def host(monkeypatch, tmp_path):
    """A loopback server, and a download from it. No other download is left switched on."""
    served = SimpleNamespace(body=LIST, status=200, requests=0, cache=tmp_path / "cache")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            served.requests += 1
            self.send_response(served.status)
            self.end_headers()
            self.wfile.write(served.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://127.0.0.1:{server.server_port}/list"
        served.download = Download("list.json", url, hashlib.sha256(LIST).hexdigest())
        monkeypatch.setattr(english, "NEIGHBOURS", served.download)
        monkeypatch.setattr(wordnet, "WORDNET", served.download)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("WORDFOIL_CACHE", str(served.cache))
        monkeypatch.delenv("WORDFOIL_DOWNLOADS")
        yield served
        server.shutdown()


@pytest.fixture
def nothing_installed(monkeypatch):
    monkeypatch.setattr(wordnet, "_installed", lambda: None)
    monkeypatch.setitem(sys.modules, "OpenHowNet", None)


def test_a_download_is_cached_and_a_damaged_copy_is_replaced(host):
    assert host.download.fetch() == host.download.fetch()
    assert host.requests == 1
    host.download.fetch().write_bytes(b"{")
    assert host.download.fetch().read_bytes() == LIST


@pytest.mark.parametrize(
    ("fault", "reason"), [({"body": b"{}"}, "SHA-256"), ({"status": 404}, "could not be saved")]
)
def test_a_bad_download_is_not_kept(host, fault, reason):
    vars(host).update(fault)
    with pytest.raises(Unavailable, match=reason):
        host.download.fetch()
    assert not list(host.cache.iterdir())


def test_with_downloads_off_only_the_cache_is_used(host, monkeypatch):
    cached = host.download.fetch()
    monkeypatch.setenv("WORDFOIL_DOWNLOADS", "off")
    assert host.download.fetch() == cached
    cached.unlink()
    with pytest.raises(Unavailable, match="WORDFOIL_DOWNLOADS"):
        host.download.fetch()
    assert host.requests == 1


def test_an_attack_downloads_its_list_before_the_first_text(host, fake_models, attacker):
    attack = attacker("textfooler", Spy(), DEFAULTS)
    assert (host.requests, attack.provenance.warnings) == (1, [])
    result = attack.attack(Text("a good film"))
    assert result.text == "a poor film"
    assert result.resources["synonyms"]["revision"] == f"sha256:{host.download.sha256}"


def test_wordnet_is_downloaded_as_a_zip(host, nothing_installed, monkeypatch, tmp_path):
    write_wordnet(tmp_path / "all" / "wordnet")
    shutil.make_archive(tmp_path / "wordnet", "zip", tmp_path / "all")
    host.body = (tmp_path / "wordnet.zip").read_bytes()
    pinned = replace(host.download, sha256=hashlib.sha256(host.body).hexdigest())
    monkeypatch.setattr(wordnet, "WORDNET", pinned)
    assert load_wordnet("").revision == load_wordnet(str(tmp_path / "all" / "wordnet")).revision


@pytest.mark.parametrize(
    ("name", "role", "cure"),
    [
        ("genetic", "synonyms", "Download https://"),
        ("textfooler", "synonyms", "Download https://"),
        ("ensemble", "synonyms", "Download https://"),
        ("sememepso", "sememes", "pip install OpenHowNet"),
        ("pwws", "wordnet", "Download https://"),
    ],
)
def test_an_attack_stops_without_its_list_and_a_chosen_stand_in_shows_in_its_name(
    nothing_installed, fake_models, attacker, name, role, cure
):
    with pytest.raises(WordfoilError, match=f"{name} needs a word list.*{cure}.*resources.{role}"):
        attacker(name, Spy(), DEFAULTS)

    chosen = attacker(name, Spy(), {f"resources.{role}": "masked-lm"})
    result = chosen.attack(Text("a good film"))
    assert (result.attack, result.outcome) == (f"{name}-masked-lm", "success")
    assert "masked-LM candidates" in str(result)
    assert chosen.provenance.warnings == []


def test_vectors_give_the_nearest_words_above_a_cosine(tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text("4 2\ngood 2 0\nokay 0.6 0.8\nfine 9 1\r\n\nbad -1 0\n")
    vectors = English().load_synonyms(str(path))
    assert vectors.nearest("good", 50, 0.5) == ["fine", "okay"]
    assert vectors.nearest("good", 50, 0.75) == vectors.nearest("good", 1, 0.5) == ["fine"]
    assert vectors.nearest("absent", 50, 0.5) == []


def test_sememe_substitutes_follow_the_part_of_speech(tmp_path, fake_models, attacker):
    path = tmp_path / "sememes.json"
    table = {"dull": {"adj": ["slow"], "verb": ["blunt"]}, "with": {"noun": ["by"]}}
    path.write_text(json.dumps(table), encoding="utf-8-sig")
    spy = Spy(lambda _: 1)
    attacker("sememepso", spy, {"resources.sememes": str(path)}).attack(Text("a dull plot"))
    assert set(spy.seen) == {"a dull plot", "a slow plot"}


def test_hownet_matches_sememes_and_part_of_speech_and_inflects():
    def sense(word, kind, *sememes):
        return SimpleNamespace(en_word=word, en_grammar=kind, sememes=sememes)

    hownet = HowNet(
        [
            sense("buy", "verb", "take", "pay"),
            sense("purchase", "verb", "pay", "take"),
            sense("steal", "verb", "take"),
            sense("bargain", "noun", "take", "pay"),
        ],
        None,
    )
    assert hownet.alike("buy", "verb") == ["purchase"]
    assert hownet.alike("purchased", "verb") == ["bought"]
    assert hownet.alike("buy", "noun") == []


def test_wordnet_finds_lemmas_and_gives_single_words(tmp_path, monkeypatch):
    write_wordnet(tmp_path / "corpora" / "wordnet")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    found = load_wordnet("")
    assert found.name == "WordNet 3.0"
    assert found.synonyms("mice") == ["mouse", "shiner"]
    assert found.synonyms("loving") == ["love", "adore"]
    assert found.synonyms("abounding") == ["galore"]
    assert "two_words" not in found.synonyms("good")


@pytest.mark.parametrize(
    ("load", "content", "message"),
    [
        (English().load_synonyms, None, "resources.synonyms: cannot read"),
        (English().load_synonyms, b"", "is empty"),
        (English().load_synonyms, b'{"good": ', "not valid JSON"),
        (English().load_synonyms, b'{"good": "fine"}', "entry for 'good'"),
        (English().load_synonyms, b"good 1 0\nfine 1 0 0\n", "line 2"),
        (English().load_synonyms, b"good,fine\n", "line 1"),
        (English().load_sememes, b'["good"]', "must hold an object"),
        (English().load_sememes, b'{"good": {"JJ": ["fine"]}}', "noun, verb, adj, adv"),
        (English().load_sememes, b"\x80\x04\x95", "not valid JSON"),
        (load_wordnet, None, "resources.wordnet: cannot read"),
        (load_wordnet, b"text", "not a copy of WordNet"),
    ],
)
def test_a_bad_file_is_named_and_never_silently_replaced(tmp_path, load, content, message):
    path = tmp_path / "words"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(WordfoilError, match=message) as error:
        load(str(path))
    assert str(path) in str(error.value)


def test_the_published_lists_load_and_the_pinned_hash_is_theirs(shared_data):
    neighbours = English().load_synonyms(
        str(shared_data / "counterfitted_neighbors" / NEIGHBOURS.name)
    )
    assert neighbours.revision == f"sha256:{NEIGHBOURS.sha256}"
    assert neighbours.nearest("movie", 2, 0.5) == ["film", "filmmaking"]
    sememes = English().load_sememes(
        str(shared_data / "sememe_candidates" / "sememe_candidates.json")
    )
    assert sememes.alike("abandon", "verb") == ["leave"]
