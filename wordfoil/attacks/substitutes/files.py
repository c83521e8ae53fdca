"""The file of lists: JSON Lines, with a text and its substitutes on each line."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from wordfoil.attacks.settings import CommonPlan
from wordfoil.attacks.substitutes.places import Entries, Labelled, usual_name
from wordfoil.errors import Unfinished, WordfoilError, blaming
from wordfoil.languages.word_lists import content_hash
from wordfoil.reading import read_bytes, read_text
from wordfoil.text import Text

SETTING = "resources.substitutes"
_EXAMPLE = '{"text": "A fine film", "words": {"fine": ["decent"]}}'


class _Line(BaseModel):
    """One line of the file. Other keys, such as the name of the list's writer, are passed over."""

    text: str
    #: The half of a pair that stays as it is. Without it, the list serves the text in any pair.
    context: str | None = None
    words: Entries


class ListFile:
    """The lists in a file. Several lines for one text, or entries for one word, add up."""

    def __init__(self, plan: CommonPlan) -> None:
        path = self.path(plan)
        self.name = path.name
        self._lists: dict[tuple[str, str], Entries] = {}
        with blaming(SETTING):
            data = read_bytes(path, plan.limits)
            self.revision: str | None = content_hash(data)
            # Not splitlines, which also breaks at characters that JSON allows within a string.
            for number, line in enumerate(read_text(path, data=data).split("\n"), 1):
                if line.strip():
                    self._add(line, f"line {number:,} of {path}")
            if not self._lists:
                raise WordfoilError(f"{path} is empty. Each line should be like {_EXAMPLE}.")

    @staticmethod
    def path(plan: CommonPlan) -> Path:
        """The file that the plan names. A relative path is looked for in the study first."""
        given = Path(plan.resources.substitutes).expanduser()
        return own if (own := Path(plan.llm.folder, given)).exists() else given

    def at_hand(self, text: Text, label: int) -> Entries | None:
        """The text's list, or None if the file has none."""
        keys = (_key(text.original, context) for context in (text.context, None))
        return next((self._lists[key] for key in keys if key in self._lists), None)

    def lists(self, texts: Sequence[Labelled]) -> list[Entries | Unfinished]:
        """Each text's list, or the reason why it has none."""
        missing = Unfinished(f"there is no list of substitutes in {self.name}")
        found = (self.at_hand(*labelled) for labelled in texts)
        return [missing if entries is None else entries for entries in found]

    def _add(self, line: str, where: str) -> None:
        parsed = _parsed(line, where)
        entries = self._lists.setdefault(_key(parsed.text, parsed.context), {})
        # As pairs, since a dict would keep only the last entry of a word that is named twice.
        for name, words in dict(json.loads(line, object_pairs_hook=list))["words"]:
            entries.setdefault(usual_name(name), []).extend(words)


def as_line(text: Text, entries: Entries) -> str:
    """The text's list as a line of the file."""
    line = _Line(text=text.original, context=text.context, words=entries)
    return json.dumps(line.model_dump(exclude_none=True), ensure_ascii=False)


def _parsed(line: str, where: str) -> _Line:
    try:
        return _Line.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        fault = f"{key:.60}: {first['msg'].lower()}" if key else "it is not one JSON object"
        raise WordfoilError(
            f"{where} is faulty ({fault}). Each line should be like {_EXAMPLE}."
        ) from None


def _key(text: str, context: str | None) -> tuple[str, str]:
    """A text and its context without the differences in spacing and accents that saving makes."""
    own, other = (
        " ".join(unicodedata.normalize("NFC", half or "").split()) for half in (text, context)
    )
    return own, other
