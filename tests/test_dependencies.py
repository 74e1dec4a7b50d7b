"""The wheel declares every library that it imports, and does not count on another to bring it."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from itertools import chain
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from testkit.server import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]


def imports_in(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_imported_library_is_declared():
    project = PYPROJECT["project"]
    ranges = chain(project["dependencies"], *project["optional-dependencies"].values())
    declared = {canonicalize_name(Requirement(each).name) for each in ranges}
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    shipped = [file for file in files if "tests" not in file.relative_to(ROOT).parts]
    imported = {name.partition(".")[0] for file in shipped for name in imports_in(file)}
    standard = sys.stdlib_module_names | {"compression"}  # That came with Python 3.14.
    libraries = imported - standard - {Path(each).name for each in PACKAGES}
    providers = packages_distributions()

    def is_declared(module):
        # One that is not installed here, such as winloop, must have its distribution's name.
        return declared & {canonicalize_name(name) for name in providers.get(module, [module])}

    assert "django" in libraries
    assert {module for module in libraries if not is_declared(module)} == set()
