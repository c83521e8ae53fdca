"""The worked examples in the docstrings of the public names."""

import doctest
import inspect

import pytest

import wordfoil
import wordfoil.attacks

PARTS = {name: getattr(wordfoil.attacks, name) for name in wordfoil.attacks.__all__}
PUBLIC = PARTS | {n: getattr(wordfoil, n) for n in wordfoil.__all__ if n != "__version__"}
#: A program is handed these, or subclasses them, and passes them no arguments of its own.
NOT_CALLED = {"Constraint", "Job", "Kit", "Result", "Version", "Victim", "WordfoilError"}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_has_an_example_that_works(name):
    names = {"wordfoil": wordfoil, **PARTS}
    example = doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__, names, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


@pytest.mark.parametrize("name", sorted(PUBLIC.keys() - NOT_CALLED))
def test_a_public_name_describes_its_parameters_and_its_result(name):
    described = inspect.getdoc(PUBLIC[name]).partition("Args:")[2].partition("Example:")[0]
    for parameter in inspect.signature(PUBLIC[name]).parameters:
        assert f" {parameter}: " in described or f"``{parameter}``" in described
    assert inspect.isclass(PUBLIC[name]) or "Returns:" in described
