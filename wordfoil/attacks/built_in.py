"""How a module of ``recipes`` declares an attack."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from wordfoil.attacks.engine.recipe import Attack
from wordfoil.attacks.kit import Kit
from wordfoil.attacks.settings import CommonAttackSettings
from wordfoil.settings.limits import Limits
from wordfoil.settings.task import Task
from wordfoil.settings.validation import Group


@dataclass(frozen=True)
class BuiltIn(Generic[Group]):
    """An attack that comes with wordfoil: its name, its builder and the type of its settings."""

    name: str
    #: A run records each of the settings that this function reads.
    build: Callable[[Kit, Group], Attack]
    #: Becomes the table ``attacks.NAME``. If it has a ``budget``, ``--budget`` sets that too.
    settings: type[Group]
    #: Another attack whose table this one reads, in place of a table of its own.
    shares_settings_with: str = ""
    #: Reads its ``material`` from files. It gets the texts under attack, to leave them out.
    gather: Callable[[Group, Task, Limits, Iterable[str]], object] = lambda *_: None
    #: Names the attacks that it is made of, which its builder finds in ``kit.members``.
    members: Callable[[Group], Iterable[str]] = lambda _: ()
    #: False if it can attack a victim that gives only a label.
    needs_scores: bool = True
    #: The key in ``resources`` of the word list without which it cannot run, if any.
    word_list: str = ""

    @property
    def table(self) -> str:
        """The name of this attack's table of settings under ``[attacks]``."""
        return (self.shares_settings_with or self.name).replace("-", "_")

    def settings_in(self, attacks: CommonAttackSettings) -> Group:
        """This attack's own settings, taken from the settings of all attacks."""
        return getattr(attacks, self.table, self.settings())
