"""A victim that costs nothing and keeps nothing."""

from tests.crowd import tiny


def victim(texts: list[str]) -> list[list[float]]:
    tiny.seen.clear()
    return tiny.victim(texts)
