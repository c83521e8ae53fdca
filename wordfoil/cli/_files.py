from wordfoil.cli._output import counted, stages  # noqa: F401
