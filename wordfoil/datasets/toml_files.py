"""TOML files that a researcher edits by hand, with errors that say how to mend a line."""

import re
import tomllib
from pathlib import Path
from typing import Any

from wordfoil.errors import WordfoilError
from wordfoil.reading import read_text

BACKSLASH_CURE = "Put a Windows path in single quotes, as in 'C:\\models\\mine'."
#: What a line that is not TOML may hold, and the cure for that.
_CURES = {
    r'=.*".*\\': BACKSLASH_CURE,
    r"(=|\[|,)\s*[“”„‘’]": 'Use straight quotes ("), not curly ones.',
    r'^[^"#]*[\u00a0\u2000-\u200b\u202f\u3000]': "Replace its no-break space with a plain one.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write true and false in lower case.",
    r"=\s*\d+,\d+": "Write a number with a decimal point, and without separators.",
}


def read_toml(path: Path) -> dict[str, Any]:
    """The content of a TOML file."""
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise WordfoilError(f"{path} nests too deep. Remove the extra brackets.") from None
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(found[1]) - 1] if found else text.rpartition("\n")[2]
        cures = (cure for sign, cure in _CURES.items() if re.search(sign, line))
        usual = "Write each setting once, as key = value, with any text in quotes."
        raise WordfoilError(f"{path} is not valid TOML: {error}. {next(cures, usual)}") from error
