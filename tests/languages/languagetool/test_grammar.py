"""Grammar against the real LanguageTool, and each way of not having it."""

import hashlib
import socket
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import psutil
import pytest
from language_tool_python import download_lt
from scipy import stats

from tests.languages.languagetool import front
from tests.programs import missing, program
from tests.report.builder import building, composed, table, written
from wordfoil.errors import WordfoilError
from wordfoil.languages.grammar import grammar_code, open_checker
from wordfoil.languages.language import load_language

RELEASE = f"LanguageTool-{download_lt.LTP_DOWNLOAD_VERSION}"
ON = "report.grammar=true"
CLEAN = "This is a good film with a fine cast."


@contextmanager
def serving(folder):
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server:
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def java_children():
    return {child for child in psutil.Process().children() if child.name() == "java"}


@pytest.fixture(scope="module")
def checker(tmp_path_factory):
    """LanguageTool as a user first gets it: downloaded (from loopback), unpacked and started."""
    program("javac")
    if not front.JARS.is_dir():
        missing("LanguageTool's jars in .tools/ltex-ls")
    folder = tmp_path_factory.mktemp("languagetool")
    with zipfile.ZipFile(archive := folder / f"{RELEASE}.zip", "w") as release:
        release.write(front.build(folder), f"{RELEASE}/languagetool-server.jar")
    before = java_children()
    with serving(folder) as address, pytest.MonkeyPatch.context() as patch:
        patch.setattr(download_lt, "BASE_URL_NEW_RELEASES", address)
        patch.setenv("LTP_DOWNLOAD_SHA256", hashlib.sha256(archive.read_bytes()).hexdigest())
        patch.setenv("LTP_PATH", str(folder / "cache"))
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        patch.setenv("WORDFOIL_DOWNLOADS", "on")
        with open_checker("en-US") as started:
            patch.undo()
            assert java_children() - before
            yield started
    assert java_children() == before, "LanguageTool outlived its checker"


@pytest.fixture
def no_languagetool(tmp_path, monkeypatch):
    monkeypatch.setenv("LTP_PATH", str(tmp_path / "cache"))
    with building(tmp_path / "study", ON) as study:
        study.example("beam", study.text())
    return tmp_path / "study"


def test_it_counts_errors_but_not_casing(checker):
    assert checker.version.startswith("6.")
    assert checker.errors(CLEAN) == 0
    assert checker.errors("This is a excellent film with a fien cast.") == 2
    assert checker.errors("🎬🎬 This is a excellent film.") == 1
    assert checker.errors(" ") == 0
    assert [match.category for match in checker._tool.check(CLEAN.lower())] == ["CASING"]
    assert checker.errors(CLEAN.lower()) == 0


def test_the_report_counts_at_a_servers_address_and_caches_by_text(checker, tmp_path):
    with building(tmp_path, ON) as study:
        for swaps in ({3: "excellent"}, {3: "excellent", 7: "fien"}, {3: "nice"}):
            text = study.text(CLEAN)
            study.example("bae", text, swaps=swaps)
            study.example("beam", text, swaps={3: "nice"})
    document = composed(tmp_path, f"report.grammar_server={checker._tool.url}")
    grammar = document.results["grammar"]
    assert grammar["originals"] == {"n": 3, "mean": 0, "sd": 0}
    assert grammar["attacks"]["bae"] == {
        "errors": {"n": 3, "mean": 1, "sd": 1},
        "more_errors": 2 / 3,
        "added": 1,
    }
    assert grammar["attacks"]["beam"]["more_errors"] == 0
    assert grammar["anova"]["F"] == pytest.approx(stats.f_oneway([0] * 3, [0] * 3, [1, 2, 0])[0])
    assert grammar["effect_sizes"]["bae - beam"]["d"] == pytest.approx(2**0.5)
    assert checker.version in table(document, "grammar").caption.reading

    results, _ = written(tmp_path)  # with no server, and none to start
    assert results["grammar"]["attacks"] == grammar["attacks"]
    assert "Grammar" not in results["not_measured"]


def test_the_half_of_a_pair_that_was_edited_is_checked(checker, tmp_path):
    with building(tmp_path, ON, "task.editable=context") as study:
        study.example("beam", study.text("Dogs bark.", context=CLEAN), swaps={3: "excellent"})
    results = composed(tmp_path, f"report.grammar_server={checker._tool.url}").results
    assert results["grammar"]["attacks"]["beam"]["more_errors"] == 1


def test_a_study_is_checked_in_its_own_language(checker, tmp_path):
    with building(tmp_path, ON, "task.language=es-MX") as study:
        study.example("beam", study.text("Es una película muy buena."), swaps={4: "buenna"})
    found = composed(tmp_path, f"report.grammar_server={checker._tool.url}").results["grammar"]
    assert found["model"].startswith("LanguageTool es (")
    assert found["originals"]["mean"] == 0 and found["attacks"]["beam"]["added"] == 1


def test_each_language_of_the_server_has_its_code_and_no_other_has_one(checker):
    offered = checker._tool._get_languages() - {"auto"}
    chosen = {tag: grammar_code(load_language(tag)) for tag in offered}
    assert set(chosen.values()) <= offered
    assert all(code.split("-")[0] == tag.split("-")[0] for tag, code in chosen.items())
    nearest = {"de": "de-DE", "de-LI": "de-CH", "pt-PT": "pt-PT", "en-IE": "en-GB", "hi": ""}
    nearest |= {"en": "en-US", "zh-Hans": "zh-CN", "zh-TW": "", "ar-EG": "ar", "ru-Latn": ""}
    assert {tag: grammar_code(load_language(tag)) for tag in nearest} == nearest


def test_a_language_that_the_server_lacks(checker):
    wrong = open_checker("xx-YY", checker._tool.url)
    with pytest.raises(WordfoilError, match=r"report\.grammar_language"), wrong:
        pass


def test_without_java_the_report_says_how_to_get_it(no_languagetool, monkeypatch, wordfoil):
    monkeypatch.setenv("PATH", "")
    assert "needs Java 17 or newer" in wordfoil("report", no_languagetool).output
    page = (no_languagetool / "report" / "index.html").read_text(encoding="utf-8")
    assert "Not measured. LanguageTool needs Java 17" in page and "apt install" in page


def test_nothing_is_downloaded_when_downloads_are_off(
    no_languagetool, monkeypatch, tmp_path, capfd
):
    program("java")
    with serving(tmp_path) as address:
        monkeypatch.setattr(download_lt, "BASE_URL_NEW_RELEASES", address)
        assert "WORDFOIL_DOWNLOADS=off" in composed(no_languagetool).unmeasured["Grammar"]
        assert "GET" not in capfd.readouterr().err
        monkeypatch.setenv("WORDFOIL_DOWNLOADS", "on")
        assert "could not be downloaded" in composed(no_languagetool).unmeasured["Grammar"]
        assert "GET" in capfd.readouterr().err


def test_a_broken_installation_is_given_up_on(no_languagetool, tmp_path):
    program("java")
    (tmp_path / "cache" / RELEASE).mkdir(parents=True)
    (tmp_path / "cache" / RELEASE / "languagetool-server.jar").write_text("not a jar")
    assert "exited early" in composed(no_languagetool).unmeasured["Grammar"]


def test_an_address_that_is_no_languagetool(no_languagetool, tmp_path):
    with socket.socket() as closed, serving(tmp_path) as other:
        closed.bind(("127.0.0.1", 0))
        for address in (f"http://127.0.0.1:{closed.getsockname()[1]}", other):
            reason = composed(no_languagetool, f"report.grammar_server={address}").unmeasured
            assert f"could not be used at {address}" in reason["Grammar"]
