"""docs/api.md is true to the code, and a game that was written against the release still runs."""

import inspect
import json
import re
from pathlib import Path

import pytest
from asgiref.testing import ApplicationCommunicator
from django.apps import AppConfig

from gamehall.games import FeatureConfig, GameConfig
from gamehall.server.routing import Router
from gamehall.server.runtime import runtime
from gamehall.web import send_answer
from maze.apps import MazeConfig
from testkit.server import ROOT
from tests.released.signatures import describe, documented, resolve, spellings

RELEASED = json.loads((Path(__file__).with_name("fixtures") / "api.json").read_text())
DOCUMENTED = documented(ROOT)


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


def test_the_docs_list_every_released_name():
    names = {path for path in RELEASED if re.fullmatch(r"[\w.]+:\w+", path)}
    assert names - DOCUMENTED.keys() == set()


def test_the_docs_give_each_name_with_its_signature():
    in_code = {path: spellings(path) for path in DOCUMENTED}
    assert [
        in_code[path][0] for path, text in DOCUMENTED.items() if text not in in_code[path]
    ] == []


def test_the_docs_list_every_method_that_a_subclass_must_write():
    classes = [path for path in DOCUMENTED if re.fullmatch(r"[\w.]+:\w+", path)]
    abstract = {f"{path}.{name}" for path in classes for name in describe(path).get("abstract", ())}
    assert abstract - DOCUMENTED.keys() == set()


@pytest.mark.parametrize("config", [FeatureConfig, GameConfig])
def test_the_docs_list_every_hook(config):
    own = {*vars(config), *inspect.get_annotations(config)} - {*dir(AppConfig), "default"}
    hooks = {f"gamehall.games:{config.__name__}.{name}" for name in own if name[0] != "_"}
    assert hooks - DOCUMENTED.keys() == set()


@pytest.mark.parametrize(
    ("path", "is_claimed"), [("/api/v1/tiles", True), ("/api/v1/tilesx", False)]
)
async def test_a_claim_takes_its_paths_from_another_games_mount(monkeypatch, path, is_claimed):
    async def tiles(scope, receive, send):
        await send_answer(send, 200, b"text/plain", b"tiles")

    monkeypatch.setattr(MazeConfig, "claims", lambda _: {re.compile("/api/v1/tiles"): tiles})
    monkeypatch.setattr(runtime, "running", True)
    scope = {"type": "http", "method": "GET", "path": path, "headers": [(b"host", b"localhost")]}
    request = ApplicationCommunicator(Router(django=None), scope)
    assert (await request.receive_output())["status"] == (200 if is_claimed else 400)
