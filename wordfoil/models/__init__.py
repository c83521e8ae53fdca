"""Victims and the helper models that attacks and measures use. Private."""
