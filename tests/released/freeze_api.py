"""Lists the names of the latest release's docs/api.md, with signatures, in fixtures/api.json.

See `freezing` for how to run it.
"""

import json
import os
from pathlib import Path

import django

from testkit.server import ROOT

from .signatures import describe, documented, is_only_declared, resolve

# What the page names only in its descriptions.
FURTHER_NAMES = [
    *(f"gamehall.env:env.{name}" for name in ["str", "int", "float", "bool", "list"]),
    "gamehall.results.models:Result.objects.visible",
]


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
    names = {*FURTHER_NAMES, *(path for path in documented(ROOT) if not is_only_declared(path))}
    paths = {path for name in names for path in with_members(name)}
    lines = [f'"{path}": {json.dumps(describe(path))}' for path in sorted(paths)]
    target = Path(__file__).with_name("fixtures") / "api.json"
    target.write_text("{\n" + ",\n".join(lines) + "\n}\n")
