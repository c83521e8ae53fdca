"""Several attacks on one cache and one budget."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wordfoil.attacks.bodega_score import bodega_scores
from wordfoil.attacks.built_in import BuiltIn
from wordfoil.attacks.engine.job import Job, Version, best
from wordfoil.attacks.engine.recipe import Attack
from wordfoil.attacks.kit import Kit
from wordfoil.errors import SettingError
from wordfoil.languages.language import Language
from wordfoil.models.helpers.similarity import Similarity
from wordfoil.settings.group import ByLanguage, SettingsGroup


@dataclass(frozen=True)
class Ensemble:
    """An attack that runs its members in turn, and keeps the best success by BODEGA's score."""

    members: Mapping[str, Attack]
    similarity: Similarity

    def run(self, job: Job) -> Version:
        found = {name: member.run(job.restarted()) for name, member in self.members.items()}
        flips = {name: version for name, version in found.items() if version.flipped}
        if not flips:
            return best(found.values())
        examples = [(job.text.original, job.text.apply(v.edits), True) for v in flips.values()]
        parts = bodega_scores(examples, self.similarity)
        scores = {name: part.score for name, part in zip(flips, parts, strict=True)}
        winner = max(scores, key=scores.__getitem__)
        job.details.update(winner=winner, bodega=scores)
        return flips[winner]


_MEMBERS = ["bert-attack", "textfooler", "genetic", "beam"]


def _default_members(language: Language) -> list[str]:
    return _MEMBERS if "synonyms" in language.word_list_urls else ["bert-attack", "bae", "beam"]


class EnsembleSettings(SettingsGroup):
    """Several attacks on one cache and budget: `ensemble`."""

    members: Annotated[list[str], ByLanguage(_default_members)] = Field(
        default=_MEMBERS, min_length=1
    )
    """The attacks, in the order in which they spend the budget. In a language without a default
    list of synonyms, they are `bert-attack`, `bae` and `beam`."""


def _members(settings: EnsembleSettings) -> list[str]:
    if "ensemble" in settings.members:
        raise SettingError("attacks.ensemble.members", "it cannot hold the ensemble itself.")
    return settings.members


def ensemble(kit: Kit, _settings: EnsembleSettings) -> Ensemble:
    """An ensemble in the spirit of OpenFact (Lewoniewski et al. 2024)."""
    return Ensemble(kit.members, kit.similarity("BLEURT-20"))


ATTACKS = [BuiltIn("ensemble", ensemble, EnsembleSettings, members=_members, needs_scores=False)]
