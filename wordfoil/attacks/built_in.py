"""How a module of ``recipes`` declares an attack."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordfoil.attacks.engine.recipe import Attack
from wordfoil.attacks.kit import Kit
from wordfoil.settings.group import SettingsGroup
from wordfoil.settings.limits import Limits

if TYPE_CHECKING:
    from wordfoil.attacks.plan import Plan


@dataclass(frozen=True)
class BuiltIn:
    name: str
    build: Callable[[Kit], Attack]
    #: Becomes the table ``attacks.NAME``. If it has a ``budget``, ``--budget`` sets that too.
    settings: type[SettingsGroup] | None = None
    #: Its own settings that name a model, each with what ``doctor`` calls that model.
    models: Mapping[str, str] = field(default_factory=dict)
    #: Reads the plan's ``material``, given the texts under attack, of which it must learn nothing.
    gather: Callable[["Plan", Limits, Iterable[str]], Mapping[str, object]] | None = None

    #: False if it can attack a victim that gives only a label.
    needs_scores: bool = True

    @property
    def table(self) -> str:
        return self.name.replace("-", "_")
