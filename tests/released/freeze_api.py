"""Lists what the released games import from `gamehall`, with signatures, in fixtures/api.json.

CHECKOUT/.venv/bin/python tests/released/freeze_api.py CHECKOUT
"""

import ast
import json
import os
import sys
from pathlib import Path

CHECKOUT = Path(sys.argv[1])
sys.path[1:1] = [str(CHECKOUT), str(CHECKOUT / "platform")]

import django  # noqa: E402
from signatures import describe, resolve  # noqa: E402

GAMES = ["dogs", "chess_app", "maze", "tests/apps/tally"]
# What games use of the objects that they import, and what the docs name.
FURTHER_NAMES = [
    *(
        f"gamehall.live:rooms.{name}"
        for name in ["ask", "tell", "locate", "list", "keys", "end", "eject"]
    ),
    *(f"gamehall.env:env.{name}" for name in ["str", "int", "float", "bool", "list"]),
    "gamehall.live:writer.submit",
    "gamehall.live:writer.backlog",
    "gamehall.results.models:Result.objects.visible",
    "gamehall.asgi:application",
]


def imported_names():
    for game in GAMES:
        for file in (CHECKOUT / game).rglob("*.py"):
            if "tests" in file.relative_to(CHECKOUT / game).parts:
                continue
            for node in ast.walk(ast.parse(file.read_text())):
                if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "gamehall":
                    yield from (f"{node.module}:{alias.name}" for alias in node.names)


def with_members(path):
    """A class comes with the methods and attributes that the hall gave it."""
    yield path
    thing = resolve(path)
    if isinstance(thing, type) and "fields" not in describe(path):
        own = [base for base in thing.__mro__ if base.__module__.startswith("gamehall")]
        yield from (f"{path}.{name}" for base in own for name in vars(base) if name[0] != "_")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "testkit.settings"
    django.setup()
    paths = {path for name in {*imported_names(), *FURTHER_NAMES} for path in with_members(name)}
    lines = [f'"{path}": {json.dumps(describe(path))}' for path in sorted(paths)]
    target = Path(__file__).with_name("fixtures") / "api.json"
    target.write_text("{\n" + ",\n".join(lines) + "\n}\n")
