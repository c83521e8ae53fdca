"""What the report measures."""

from wordfoil.section import Section


class ReportSettings(Section):
    """What the report measures."""
