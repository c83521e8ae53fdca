"""What the genetic search and the swarm share."""

from collections.abc import Iterable

from wordfoil.attacks.engine.job import Job, Version
from wordfoil.attacks.engine.queries import Edits
from wordfoil.attacks.engine.recipe import Recipe
from wordfoil.text import Edit


class Substitutes:
    """The substitutes for each position, found once in the original, and ways to combine them."""

    def __init__(self, job: Job, recipe: Recipe) -> None:
        self._job = job
        self._recipe = recipe
        found = {index: recipe.options(job, [()], index)[0] for index in recipe.editable(job)}
        self.options = {index: edits for index, edits in found.items() if edits}

    def unedited(self, version: Version) -> list[int]:
        """The positions that have substitutes and that this version has not edited."""
        edited = {edit.index for edit in version.edits}
        return [index for index in self.options if index not in edited]

    def neighbours(self, version: Version, index: int) -> list[Edits]:
        """The allowed sets of edits that add a substitute at ``index`` to this version."""
        extended = ((*version.edits, edit) for edit in self.options[index])
        return [edits for edits in extended if self._recipe.holds(self._job, edits)]

    def mixed(self, edits: Edits, donor: Edits, copy: Iterable[bool]) -> Edits:
        """A crossover: ``edits`` with the donor's word at each position that ``copy`` marks.

        If the constraints refuse the mixture, ``edits`` is returned as it is.
        """
        copied = {index for index, wanted in zip(self.options, copy, strict=True) if wanted}
        mixture: list[Edit] = [edit for edit in edits if edit.index not in copied]
        mixture += [edit for edit in donor if edit.index in copied]
        return tuple(mixture) if self._recipe.holds(self._job, tuple(mixture)) else edits
