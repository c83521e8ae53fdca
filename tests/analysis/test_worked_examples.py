import doctest
import inspect

import pandas as pd
import pytest

from wordfoil import analysis

FUNCTIONS = [name for name in analysis.__all__ if inspect.isfunction(getattr(analysis, name))]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_public_function_names_its_parameters_and_has_an_example_that_holds(name):
    function = getattr(analysis, name)
    arguments = function.__doc__.partition("Args:")[2].partition("Returns:")[0]
    assert all(parameter in arguments for parameter in inspect.signature(function).parameters)
    [example] = doctest.DocTestFinder().find(function, globs={"pd": pd, name: function})
    assert example.examples
    assert not doctest.DocTestRunner().run(example).failed
