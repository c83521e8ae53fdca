"""The built-in criteria. Each is the ``KIND`` of the module in this package that has its name."""

from importlib import import_module

from wordfoil.study.questions.criterion import Criterion

_MODULES = ("sentiment", "naturalness", "meaning", "detection", "label")

BUILT_IN: dict[str, type[Criterion]] = {
    name: import_module(f"{__package__}.{name}").KIND for name in _MODULES
}
#: The built-in criteria with ordered answers. A text's mean answer to each is a column of the
#: frames, and what an example lost against its original is the column ``NAME_delta``.
SCORED = tuple(name for name, kind in BUILT_IN.items() if kind.ordered)
