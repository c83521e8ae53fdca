"""The models, word lists and programs that a study's settings need, and which are here."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from typing import NamedTuple

from wordfoil.attacks.plan import Plan
from wordfoil.attacks.registry import built_in
from wordfoil.attacks.settings import MASKED_LM, ResourceSettings, helper_models
from wordfoil.attacks.substitutes.files import ListFile
from wordfoil.errors import WordfoilError
from wordfoil.languages.downloads import Unavailable
from wordfoil.languages.grammar import open_checker
from wordfoil.languages.tagger import spacy_install_command
from wordfoil.languages.word_lists import Named
from wordfoil.models.runtime.hub import cached_folder, model_folder, own_folder
from wordfoil.models.victims.function import names_function
from wordfoil.models.victims.loading import CHAT, load_victim, names_endpoint, victim_of
from wordfoil.study.design.settings import Settings

_SWITCH = "WORDFOIL_DOWNLOADS"


class Finding(NamedTuple):
    present: bool
    subject: str
    #: What it is, or what is wrong and its cure.
    detail: str


def findings(settings: Settings, download: bool, download_command: str) -> Iterator[Finding]:
    """Everything that these settings can need. Nothing is fetched without ``download``."""
    later = f"is not downloaded yet. First use fetches it, or run: {download_command}"
    for subject, check in _checks(settings, download, later):
        try:
            with _downloads(allowed=download):
                finding = Finding(True, subject, check())
        except (WordfoilError, Unavailable) as error:
            held_back = not download and _SWITCH in str(error)
            finding = Finding(False, subject, f"It {later}" if held_back else str(error))
        yield finding


def _checks(
    settings: Settings, download: bool, later: str
) -> Iterator[tuple[str, Callable[[], str]]]:
    def model(name: str, setting: str, revision: str | None = None) -> str:
        if not download and cached_folder(name, revision) is None and own_folder(name) is None:
            raise Unavailable(f"{name} {later}")
        return _with_revision(name, model_folder(name, revision, setting)[1])

    victim, resources, language = settings.victim, settings.resources, settings.task.language
    if names_function(victim.name) or names_endpoint(victim.name):
        yield "Victim", lambda: load_victim(victim).name
    elif victim.name == CHAT:
        yield "Victim", lambda: victim_of(settings).revision or ""
    elif victim.name:
        yield "Victim", partial(model, victim.name, "victim.name", victim.revision or None)
    tables = {"resources": resources} | {
        f"attacks.{one.table}": one.settings_in(settings.attacks) for one in built_in().values()
    }
    for table, group in tables.items():
        for name, mark in helper_models(group).items():
            if chosen := getattr(group, name):
                yield mark.title, partial(model, chosen, f"{table}.{name}")
    yield "Synonyms", partial(_word_list, language.load_synonyms, resources, "synonyms")
    if resources.substitutes:
        yield "Lists of substitutes", lambda: _resource_name(ListFile(Plan.shared(settings)))
    yield "Sememes for sememepso", partial(_word_list, language.load_sememes, resources, "sememes")
    yield "WordNet", partial(_word_list, language.load_wordnet, resources, "wordnet")
    if resources.tagger:
        yield "Tagger", lambda: _resource_name(language.load_tagger(resources.tagger))
    if settings.report.grammar and settings.report.grammar_code(language):
        yield "LanguageTool", partial(_language_tool, settings)
    if tagger := language.models.context_tagger:
        spacy = spacy_install_command(tagger)
        yield "spaCy (optional)", partial(_packages, spacy, "spacy", tagger)
    yield "PostgreSQL (optional)", partial(_packages, "pip install 'psycopg[binary]'", "psycopg")


def _word_list(load: Callable[[str], Named], resources: ResourceSettings, role: str) -> str:
    if (location := getattr(resources, role)) == MASKED_LM:
        return "masked-LM candidates stand in"
    try:
        return _resource_name(load(location))
    except Unavailable as error:
        raise Unavailable(
            f"The attacks that need it will stop, because {error}. Name a file in resources.{role}."
        ) from error


def _language_tool(settings: Settings) -> str:
    report = settings.report
    with open_checker(
        report.grammar_code(settings.task.language), report.grammar_server
    ) as checker:
        return f"version {checker.version}"


def _packages(command: str, *modules: str) -> str:
    if not all(map(find_spec, modules)):
        raise Unavailable(f"Run: {command}")
    return ", ".join(modules)


def _resource_name(resource: Named) -> str:
    return _with_revision(resource.name, resource.revision)


def _with_revision(name: str, revision: str | None) -> str:
    return f"{name} ({revision.removeprefix('sha256:')[:7]})" if revision else name


@contextmanager
def _downloads(allowed: bool) -> Iterator[None]:
    before = os.environ.get(_SWITCH)
    if not allowed:
        os.environ[_SWITCH] = "off"
    try:
        yield
    finally:
        os.environ.pop(_SWITCH, None)
        if before is not None:
            os.environ[_SWITCH] = before
