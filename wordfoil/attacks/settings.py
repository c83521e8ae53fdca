"""The settings of the machine attacks."""

from wordfoil.section import Section


class AttackSettings(Section):
    """How the machine attacks search."""


class ConstraintSettings(Section):
    """Rules that every machine attack must keep."""


class ResourceSettings(Section):
    """The helper models and word lists."""
