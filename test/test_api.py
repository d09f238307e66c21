"""The exported names are typed, and their keywords documented."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import rs_deep

FUNCTIONS = [name for name in rs_deep.__all__ if inspect.isfunction(getattr(rs_deep, name))]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_docstring_explains_each_parameter_and_no_other(name):
    function = getattr(rs_deep, name)
    explained = re.findall(r"^    \**(\w+): \S", inspect.getdoc(function).partition("\nArgs:\n")[2], re.MULTILINE)
    assert explained == list(inspect.signature(function).parameters)


def test_a_type_checker_sees_each_name_where_it_lives():
    file = Path(rs_deep.__file__)
    block = next(node for node in ast.parse(file.read_text(encoding="utf-8")).body if isinstance(node, ast.If))
    seen = {alias.asname: line.module for line in block.body for alias in line.names}
    assert seen == {name: getattr(rs_deep, name).__module__ for name in rs_deep.__all__}
    assert "Library" in seen and file.with_name("py.typed").is_file()
