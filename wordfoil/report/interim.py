"""Marks every test in a report as interim, whichever topic added it.

A test is known by the names of its numbers: a p-value, or a paired d, whose interval earns a star.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from matplotlib.figure import Figure as Canvas

from wordfoil.report.document import Caption, Document

_OF_A_TEST = re.compile(r"(\w+_)?p(_\w+)?|paired_d")
_WARNING = "These tests are interim: the study is still under way, so draw no conclusion from them."


def mark_tests(document: Document) -> None:
    """Mark the tests in the results and the tables, and each figure that shows such a table."""
    document.results = _marked(document.results)
    names = set()
    for place, table in enumerate(document.tables):
        if any(_OF_A_TEST.fullmatch(str(column)) for column in table.data.select_dtypes("float")):
            names.add(table.caption.name)
            rows = table.data.assign(interim=True)
            document.tables[place] = replace(table, caption=_warning(table.caption), data=rows)
    for place, figure in enumerate(document.figures):
        if figure.caption.name in names:
            draw = partial(_draw_marked, figure.draw)
            document.figures[place] = replace(figure, caption=_warning(figure.caption), draw=draw)


def _marked(results: Any) -> Any:
    """The results, with ``interim`` beside each test's numbers."""
    if isinstance(results, list | tuple):
        return [_marked(inner) for inner in results]
    if not isinstance(results, dict):
        return results
    # A run's settings may have a ``top_p``, which is no test.
    marked = {key: own if key == "settings" else _marked(own) for key, own in results.items()}
    numbers = (str(key) for key, own in results.items() if isinstance(own, float))
    return marked | {"interim": True} if any(map(_OF_A_TEST.fullmatch, numbers)) else marked


def _warning(caption: Caption) -> Caption:
    reading = f"{caption.lead} {_WARNING} {caption.details}".strip()
    return replace(caption, title=f"{caption.title} (interim)", reading=reading)


def _draw_marked(draw: Callable[[Canvas], None], canvas: Canvas) -> None:
    """Draw a figure under a mark of its own, since its file travels without the caption."""
    draw(canvas)
    canvas.suptitle("Interim", x=0.99, ha="right", size=8.5, weight="bold")
