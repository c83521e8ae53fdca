"""Tells at the end of a run which tests and checks were left out, and how to get what they need.

In CI, which must have every program and all data, leaving one out for want of those is a failure.
"""

import os
from collections import Counter

import pytest

_DROPPED = "dropped check"


def _fail_in_ci(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)


def skip_for_want(reason):
    """Skip the running test. The reason says what it needs, and how to get that."""
    _fail_in_ci(reason)
    pytest.skip(reason)


def drop_check(request, reason):
    """Note that the running test goes on without one of its checks."""
    _fail_in_ci(reason)
    # A test's properties reach the main process from xdist's workers.
    request.node.user_properties.append((_DROPPED, reason))


def pytest_terminal_summary(terminalreporter):
    left_out = Counter()
    for report in terminalreporter.stats.get("skipped", []):
        _file, _line, reason = report.longrepr
        left_out["skipped", reason.removeprefix("Skipped: ")] += 1
    for report in terminalreporter.stats.get("passed", []):
        for name, reason in report.user_properties:
            if name == _DROPPED:
                left_out["passed without a check", reason] += 1
    terminalreporter.section("left out", yellow=bool(left_out))
    for (outcome, reason), count in sorted(left_out.items()):
        terminalreporter.line(f"{count} {'test' if count == 1 else 'tests'} {outcome}: {reason}")
    if not left_out:
        terminalreporter.line("No test was skipped, and no check was dropped.")
    if terminalreporter.config.option.markexpr == "not long":
        terminalreporter.line("The long tests were not chosen. Run them with: make test-long")
