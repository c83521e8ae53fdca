"""Checking that all machines of a cluster have the same code, victim, models and word lists."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from wordfoil.attacks.plan import Plan
from wordfoil.attacks.settings import MASKED_LM
from wordfoil.attacks.substitutes.files import ListFile
from wordfoil.errors import WordfoilError
from wordfoil.languages.word_lists import content_hash, read_bytes
from wordfoil.models.runtime.hub import own_folder, victim_revision
from wordfoil.study.runs.identity import Identity


def version_probe() -> Callable[[], str | None]:
    """A function that returns a machine's version of wordfoil, or None if it has none.

    Dask sends an inner function whole, so it runs even on a machine that lacks wordfoil.
    """

    def installed() -> str | None:
        try:
            from wordfoil.version import __version__
        except ImportError:
            return None
        return __version__

    return installed


def check_version(who: str, theirs: str | None, ours: str) -> None:
    if theirs != ours:
        has = f"wordfoil {theirs}" if theirs else "no wordfoil"
        raise WordfoilError(
            f"{who} has {has}, but this command is wordfoil {ours}. Install {ours} there and "
            "restart it."
        )


def check_identity(address: str, theirs: Identity, other: str, ours: Identity) -> None:
    """Refuse a worker whose attack is not the one that ``other``, a machine or a run, has."""
    if difference := theirs.difference_from(ours):
        part, found, wanted = difference
        raise WordfoilError(
            f"The worker {address} and {other} differ in the {part}: {found} against {wanted}. "
            "Give every machine the same models, files and packages, or take that worker out of "
            "the cluster."
        )


def as_on_this_machine(identity: Identity, plan: Plan) -> Identity:
    """The identity with the hashes of this machine's copies of its files. It loads no model."""
    resources = dict(identity.resources)
    for role, resource in identity.resources.items():
        if revision := _list_revision(role.rpartition(".")[2], plan):
            resources[role] = {**resource, "revision": revision}
    name = plan.victim.name
    # A worker has compared a pinned revision already.
    hashed = own_folder(name) and identity.victim_revision and not plan.victim.revision
    revision = victim_revision(name, None) if hashed else identity.victim_revision
    return replace(identity, victim_revision=revision, resources=resources)


def _list_revision(role: str, plan: Plan) -> str | None:
    if role == "substitutes" and ListFile.path(plan).is_file():
        return ListFile(plan).revision
    location = getattr(plan.resources, role) if role in ("synonyms", "sememes", "wordnet") else ""
    path = Path(location).expanduser()
    if location in ("", MASKED_LM) or not path.exists():
        return None
    if role == "wordnet":
        return plan.task.language.load_wordnet(location).revision
    return content_hash(read_bytes(path, f"resources.{role}"))
