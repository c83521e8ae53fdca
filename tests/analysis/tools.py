import os

import pytest


def require(found, what):
    """Skip a test whose tool is missing, except in CI, which must install it."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
