"""Studies of human and machine attacks on text classifiers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordfoil.errors import WordfoilError
from wordfoil.version import __version__

if TYPE_CHECKING:
    from wordfoil.api.explaining import saliency
    from wordfoil.api.many_texts import attack_many
    from wordfoil.api.one_text import attack
    from wordfoil.attacks.engine.result import Result
    from wordfoil.attacks.engine.rewriting import rewriter
    from wordfoil.models.victims.victim import Victim

__all__ = [
    "Result",
    "Victim",
    "WordfoilError",
    "__version__",
    "attack",
    "attack_many",
    "rewriter",
    "saliency",
]

# Imported on first use, so that the command line starts quickly.
_LAZY = {
    "attack": "api.one_text",
    "attack_many": "api.many_texts",
    "saliency": "api.explaining",
    "Result": "attacks.engine.result",
    "rewriter": "attacks.engine.rewriting",
    "Victim": "models.victims.victim",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
