"""Counting grammar errors with LanguageTool, started here or at a server's address."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

import requests

from wordfoil.errors import WordfoilError
from wordfoil.languages.downloads import downloads_allowed
from wordfoil.languages.language import Language
from wordfoil.languages.tags import script_of

# Many corpora are lower-cased, and those are not the attacker's errors.
_IGNORED_CATEGORY = "CASING"
_OR_A_SERVER = "or put the address of a LanguageTool server in `report.grammar_server`."
_MAX_STARTS = 3
_TIMEOUT_SECONDS = 300
#: LanguageTool's codes. A language's first serves where the study names none of its varieties.
#: Without a variety, it would check no spelling in English, German or Portuguese.
_CODES = """
    ar ast-ES be-BY br-FR ca-ES ca-ES-valencia crh-UA da-DK de-DE de-AT de-CH el-GR en-US en-AU
    en-CA en-GB en-NZ en-ZA eo es es-AR fa fr fr-BE fr-CA fr-CH ga-IE gl-ES it ja-JP km-KH nl nl-BE
    pl-PL pt-BR pt-AO pt-MZ pt-PT ro-RO ru-RU sk-SK sl-SI sv ta-IN tl-PH uk-UA zh-CN
""".split()  # noqa: SIM905
#: The varieties that it lacks, and that do not spell as their language's first code does.
_SPELLED_AS = {
    "de-LI": "de-CH",
    "fil": "tl-PH",
    **{f"en-{region}": "en-GB" for region in ("HK", "IE", "IN", "KE", "NG", "PK", "SG")},
    **{f"pt-{region}": "pt-PT" for region in ("CV", "GW", "MO", "ST", "TL")},
}


def grammar_code(language: Language) -> str:
    """LanguageTool's code for a language or its nearest variety, or "" if it has no rules for it.

    Rules for one script say nothing of another, so traditional Chinese has none.
    """
    if language.script != script_of(language.primary):
        return ""
    known = {code.partition("-")[0]: code for code in reversed(_CODES)}
    known |= {code: code for code in _CODES} | _SPELLED_AS
    parts = [part for part in language.code.split("-") if part != language.script]
    tags = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((known[tag] for tag in tags if tag in known), "")


class GrammarChecker:
    """A running LanguageTool, with its version."""

    def __init__(self, tool: Any) -> None:
        self._tool = tool
        # language-tool-python has no public call for the version, which decides the counts.
        form = {"language": str(tool.language), "text": "Hello."}
        reply = requests.post(urljoin(tool.url, "check"), form, timeout=_TIMEOUT_SECONDS).json()
        self.version = str(reply["software"]["version"])

    def errors(self, text: str) -> int:
        """How many matches LanguageTool finds outside the category ``CASING``."""
        if not text.strip():
            return 0
        with _explained("LanguageTool stopped answering. Check it, and run the report again."):
            return sum(match.category != _IGNORED_CATEGORY for match in self._tool.check(text))


@contextmanager
def open_checker(language: str, server: str = "") -> Iterator[GrammarChecker]:
    """A checker at ``server``, or else in a process on this machine. No public service is used."""
    if server:
        cure = (
            f"LanguageTool could not be used at {server}. Start it, or correct "
            "`report.grammar_server` and `report.grammar_language`."
        )
    else:
        _check_startable()
        cure = (
            "LanguageTool could not be downloaded or started. Check the connection, "
            f"`report.grammar_language` and that Java is 17 or newer, {_OR_A_SERVER}"
        )
    tool = None
    try:
        with _explained(cure):
            tool = _connect(server)
            tool.language = language
            checker = GrammarChecker(tool)
        yield checker
    finally:
        if tool:
            tool.close()


def _check_startable() -> None:
    from language_tool_python.download_lt import LocalLanguageTool

    if not shutil.which("java"):
        raise WordfoilError(
            "LanguageTool needs Java 17 or newer, and there is no `java` on the PATH. Install it "
            "(`apt install default-jre-headless` from Debian 12 and Ubuntu 24.04 on, "
            f"`brew install --cask temurin` on macOS, or adoptium.net), {_OR_A_SERVER}"
        )
    if not downloads_allowed():
        wanted = LocalLanguageTool.from_version_name()
        if wanted not in LocalLanguageTool.get_installed_versions():
            raise WordfoilError(
                "LanguageTool is not on this machine, and `WORDFOIL_DOWNLOADS=off` forbids "
                f"fetching it. Unset that, {_OR_A_SERVER}"
            )


def _connect(server: str) -> Any:
    from language_tool_python import LanguageTool
    from language_tool_python.exceptions import ServerError

    class Tool(LanguageTool):
        """The library's client, changed to give up on a server that cannot start.

        The original tries each of 900 ports, and has no option to try fewer.
        """

        def _start_server_on_free_port(self) -> None:
            del self._available_ports[_MAX_STARTS - 1 :]
            super()._start_server_on_free_port()

        def _wait_for_server_ready(self, timeout: int = 90) -> None:
            self._url = f"http://{self._host}:{self._port}/v2/"  # it keeps the first port's
            try:
                super()._wait_for_server_ready(timeout)
            except ServerError:
                self._terminate_server()
                raise

    address = server.rstrip("/").removesuffix("/v2") + "/" if server else None
    return Tool("auto", remote_server=address, host="127.0.0.1")


@contextmanager
def _explained(cure: str) -> Iterator[None]:
    """Turn any failure of LanguageTool into an error that starts with ``cure``."""
    from language_tool_python.exceptions import LanguageToolError

    try:
        yield
    # The library raises SystemError for an old Java, and SystemExit for one it cannot read.
    except (
        *(LanguageToolError, OSError, subprocess.SubprocessError, SystemError, SystemExit),
        *(ValueError, LookupError, TypeError, AttributeError),  # an answer of another shape
    ) as error:
        raise WordfoilError(f"{cure} ({' '.join(str(error).split())[:200]})") from error
