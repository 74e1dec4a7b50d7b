"""The games import from `gamehall` only what docs/api.md lists, and by the path that it gives."""

import ast

import pytest

from testkit.server import ROOT
from tests.released.signatures import documented

PUBLIC = {path.replace(":", ".") for path in documented(ROOT)}
SHARED_OBJECTS = {"gamehall.live.rooms", "gamehall.live.writer"}
"""Like a module, each has further members that are the hall's own."""


def imported(tree):
    """Each as its dotted path, and what the file calls it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((each.name, each.asname) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            for each in node.names:
                yield f"{node.module}.{each.name}", each.asname or each.name


def internal_names(source):
    tree, used = ast.parse(source), set()
    attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    for path, alias in imported(tree):
        members = set()
        if path not in PUBLIC - SHARED_OBJECTS:
            members = {each.attr for each in attributes if getattr(each.value, "id", "") == alias}
        used |= {f"{path}.{member}" for member in members} or {path}
    return {path for path in used if path.partition(".")[0] == "gamehall"} - PUBLIC


@pytest.mark.parametrize("folder", ["dogs", "chess_app", "maze", "examples/odd-one"])
def test_a_game_imports_only_public_names(folder):
    files = [file.relative_to(ROOT) for file in (ROOT / folder).rglob("*.py")]
    sources = [file for file in files if not {"tests", "migrations"} & set(file.parts)]
    found = {str(file): internal_names((ROOT / file).read_bytes()) for file in sources}
    assert found
    assert {file: names for file, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("source", "internal"),
    [
        ("from gamehall.live import Room, Registry", "gamehall.live.Registry"),
        ("def late(): from gamehall.live.room import Room", "gamehall.live.room.Room"),
        ("from gamehall import live; live.Room, live.Writer", "gamehall.live.Writer"),
        ("import gamehall.live as hall; hall.Writer", "gamehall.live.Writer"),
        ("import gamehall.live; gamehall.live.Writer", "gamehall.live"),
        ("from gamehall.live import *", "gamehall.live.*"),
        ("from gamehall.live import rooms; rooms.ask, rooms.stop", "gamehall.live.rooms.stop"),
    ],
)
def test_an_internal_name_is_found_however_it_is_imported(source, internal):
    assert internal_names(source) == {internal}
