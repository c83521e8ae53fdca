"""Suggesting words to a worker that fit the place and keep the meaning, without the victim."""

from functools import lru_cache
from typing import cast

from wordfoil.attacks.engine.fusing import keeping_apart
from wordfoil.attacks.engine.job import Workspace
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.plan import Plan
from wordfoil.errors import SettingError
from wordfoil.models.helpers.similarity import Encoder
from wordfoil.text import Text

#: How many are offered, and how many of the nearest in meaning are examined for that.
OFFERED, _EXAMINED = 5, 8


class Suggester:
    """The source of the words that the editor suggests.

    A word is judged in the original text, so that all workers on one text share the work.
    """

    def __init__(self, plan: Plan) -> None:
        kit = Kit(plan)
        self._meaning = kit.meaning()
        if not hasattr(encoder := kit.similarity(), "vectors"):
            raise SettingError("resources.similarity", "suggestions need a sentence encoder.")
        self._thesaurus = kit.thesaurus(_EXAMINED, self._meaning, cast(Encoder, encoder))
        self.provenance = kit.provenance
        self._workspace = lru_cache(maxsize=256)(
            lambda original, boundaries: Workspace(
                Text(original, language=kit.language, boundaries=boundaries)
            )
        )
        self.words(Text("A first, slow call.", language=kit.language), 2)

    def words(self, text: Text, index: int) -> list[str]:
        """The words to suggest in place of the word at ``index``, the nearest in meaning first."""
        space = self._workspace(text.original, tuple((w.start, w.end) for w in text.words))
        [words] = self._thesaurus.words(space, [index])
        edits = keeping_apart(space.text, (), [space.text.cased_edit(index, w) for w in words])
        return [edit.new for edit in self._meaning.keep(space, (), edits)][:OFFERED]
