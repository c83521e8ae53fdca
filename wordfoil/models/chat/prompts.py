"""Prompts are Markdown files with placeholders. A study's own take the place of ours."""

import json
import re
from pathlib import Path

from wordfoil.errors import WordfoilError
from wordfoil.languages.language import Language
from wordfoil.languages.word_lists import content_hash
from wordfoil.reading import read_text

PROMPTS = "prompts"
OWN_PROMPTS = Path(__file__).with_name(PROMPTS)
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


class Prompt:
    """The prompt of one role: the study's own file if it has one, and else wordfoil's."""

    def __init__(self, folder: str, role: str) -> None:
        # Older studies hold a words.md, which asked about one word at a time.
        self.name = "substitutes.md" if role == "words" else f"{role}.md"
        ours, theirs = OWN_PROMPTS / self.name, Path(folder, PROMPTS, self.name)
        usual = ours.read_text(encoding="utf-8")
        self.text = (read_text(theirs) if folder and theirs.exists() else usual).strip()
        self.revision = content_hash(self.text.encode())
        known, used = _PLACEHOLDER.findall(usual), _PLACEHOLDER.findall(self.text)
        if "text" not in used or not set(used) <= set(known):
            raise WordfoilError(
                f"{theirs} must hold {{text}}, and may hold only these placeholders: "
                f"{', '.join(dict.fromkeys(known))}."
            )

    def filled(self, **values: object) -> str:
        """The prompt with its placeholders filled. A placeholder within a value stays as it is."""
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.text)


def in_language(language: Language) -> str:
    """Sentences, after a space, that ask for words of the texts' language.

    The prompts are in English, so English needs none.
    """
    if language.is_default:
        return ""
    return (
        f" The text is in {language.name} ({language}). Every word that you put in must be "
        f"{language.name}, in the text's script, and in the form that the sentence needs."
    )


def as_data(text: str) -> str:
    """The text as a quoted string on one line, so that it cannot pass for part of the prompt."""
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)
