"""Format 3: all that earlier formats left out is filled in, and ``study.toml`` is rewritten."""

from importlib import import_module
from pkgutil import iter_modules

from alembic import context

from wordfoil.study.storage.migrations import format3

revision = "3"
down_revision = "2"


def upgrade() -> None:
    for name in sorted(module.name for module in iter_modules(format3.__path__)):
        import_module(f"{format3.__name__}.{name}").upgrade(context.config.attributes["study"])
