"""Takes the addresses that lead nowhere out of ``study.toml``, which would not open with them."""

import logging
import re
from urllib.parse import urlsplit

from pydantic import AnyHttpUrl

from wordfoil.study.storage.migrations.old_study import OldStudy


def upgrade(study: OldStudy) -> None:
    links = [name for name, own in study.setting("recruitment", {}).items() if type(own) is dict]
    for key in (
        *("recruitment.prolific_keys", "report.grammar_server", "llm.url"),
        *(f"recruitment.{n}.{url}" for n in links for url in ("return_url", "early_return_url")),
    ):
        _mend(study, key, None)
    for role in ("attacker", "words", "victim", "judge"):
        # Without an address of its own, the role would send its texts to llm.url.
        _mend(study, f"llm.{role}.url", "local")
    _mend(study, "server.public_url", None)
    public = str(study.setting("server.public_url", ""))
    site = re.match(r"(https?://)(?:[^/?#]*@)?([^/?#]*/?)", public)
    if site and "".join(site.groups()) != public:
        _replace(study, "server.public_url", "".join(site.groups()))


def _mend(study: OldStudy, key: str, instead: str | None) -> None:
    address = study.setting(key)
    if isinstance(address, str) and address not in ("", instead) and not _is_address(address):
        _replace(study, key, address.strip() if _is_address(address.strip()) else instead)


def _replace(study: OldStudy, key: str, value: str | None) -> None:
    outcome = f"is {value!r} from here on" if value else "is removed"
    logging.getLogger(__name__).warning("%s was no valid address, and %s.", key, outcome)
    study.set(key, value)


def _is_address(text: str) -> bool:
    try:
        AnyHttpUrl(text)
        return bool(re.match(r"https?://[^\s\\/?#]+([/?#].*)?\Z", text) and urlsplit(text).hostname)
    except ValueError:
        return False
