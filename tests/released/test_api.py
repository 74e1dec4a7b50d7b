"""A game that was written against the release still finds every name, and can call it as before."""

import inspect
import json
import re
from pathlib import Path

import pytest

from testkit.server import ROOT
from tests.released.signatures import describe, documented_names, resolve

RELEASED = json.loads((Path(__file__).with_name("fixtures") / "api.json").read_text())


def released(aspect):
    return [(path, was[aspect]) for path, was in RELEASED.items() if aspect in was]


def test_every_released_name_imports():
    for path in RELEASED:
        resolve(path)


def test_every_released_call_still_binds():
    for path, parameters in released("parameters"):
        signature = inspect.signature(resolve(path))
        positional = [name for name, kind, _ in parameters if kind.startswith("POSITIONAL")]
        named = {name: needed for name, kind, needed in parameters if not kind.startswith("VAR")}
        try:
            signature.bind(**named)
            signature.bind(**{name: True for name, needed in named.items() if needed})
        except TypeError as error:
            pytest.fail(f"{path}: {error}")
        in_order = signature.bind_partial(*positional).arguments
        assert list(in_order) == positional, path


def test_what_was_awaited_still_is_and_nothing_else():
    for path, was_async in released("async"):
        assert inspect.iscoroutinefunction(resolve(path)) == was_async, path


def test_a_subclass_has_no_further_method_to_write():
    for path, abstract in released("abstract"):
        assert set(describe(path)["abstract"]) <= set(abstract), path


def test_models_and_enums_keep_their_fields():
    for path, fields in released("fields"):
        assert set(fields) <= set(describe(path)["fields"]), path


def test_constants_keep_their_values():
    for path, value in released("value"):
        if isinstance(value, dict):
            assert value.items() <= resolve(path).items(), path
        else:
            assert resolve(path) == value, path


def test_the_docs_list_every_released_name_and_only_names_that_exist():
    documented = documented_names(ROOT)
    for path in documented:
        resolve(path)
    names = [path for path in RELEASED if re.fullmatch(r"[\w.]+:\w+", path)]
    importable = {path for path in names if not inspect.ismodule(resolve(path))}
    assert importable - documented == set()
