"""How large an own map may be. An operator's `--config-file` is held to none of this."""

from collections.abc import Iterator
from typing import Any

import msgspec

from dogs.rules.config.findings import Finding, list_at
from gamehall.refusal import gettext_noop

MAX_MAPS = 20
"""For each account, and so in one file."""
MAX_PUBLIC_MAPS = 30
MAX_FILE_BYTES = 2**20
MAX_MAP_BYTES = 64 * 2**10
"""As JSON without spaces, together with its file's settings."""
MAX_DEPTH = 10
MAX_KEY_NAMES = 100
MAX_ITEMS = {"roads": 200, "buildings": 300, "offices": 20, "lootTypes": 20}
MAX_COORDINATE = 200
MAX_SPEED = 20
MAX_PICKUP_RADIUS = 5
MAX_THING_NAME = 40

TOO_MANY = gettext_noop("Has %(count)s entries, and the limit is %(most)s")
OUT_OF_RANGE = gettext_noop("Must be from %(least)s to %(most)s")
_LENGTHS = ("x0", "y0", "x1", "y1", "x", "y", "w", "h", "offsetX", "offsetY")


def check_limits(document: Any) -> Iterator[Finding]:
    """For a document of any shape. Take only the first: a later check counts on the earlier."""
    maps = list_at(document, "maps")
    if len(maps) > MAX_MAPS:
        yield Finding("$.maps", TOO_MANY, count=len(maps), most=MAX_MAPS)
    for index, raw in enumerate(maps):
        for key, most in MAX_ITEMS.items():
            if (count := len(list_at(raw, key))) > most:
                yield Finding(f"$.maps[{index}].{key}", TOO_MANY, count=count, most=most)
    yield from _check_tree(document, "$", 1, set())
    for index, raw in enumerate(maps):
        if len(msgspec.json.encode(document | {"maps": [raw]})) > MAX_MAP_BYTES:
            cause = gettext_noop("The map is larger than %(most)s KiB")
            yield Finding(f"$.maps[{index}]", cause, most=MAX_MAP_BYTES >> 10)
    yield from _check_number(document, "defaultDogSpeed", 0, MAX_SPEED, "$")
    yield from _check_number(document, "pickupRadius", 0, MAX_PICKUP_RADIUS, "$")
    for index, raw in enumerate(maps):
        yield from _check_map(raw, f"$.maps[{index}]")


def _check_tree(value: Any, place: str, depth: int, key_names: set[str]) -> Iterator[Finding]:
    if isinstance(value, dict):
        key_names.update(value)
        children = ((f".{key[:50]}", child) for key, child in value.items())
    elif isinstance(value, list):
        children = ((f"[{index}]", child) for index, child in enumerate(value))
    else:
        return
    if depth > MAX_DEPTH:
        yield Finding(place, gettext_noop("Is nested more than %(most)s deep"), most=MAX_DEPTH)
    if len(key_names) > MAX_KEY_NAMES:
        cause = gettext_noop("The file has more than %(most)s different keys")
        yield Finding(place, cause, most=MAX_KEY_NAMES)
    for step, child in children:
        if isinstance(child, dict | list):
            yield from _check_tree(child, place + step, depth + 1, key_names)


def _check_map(raw: Any, place: str) -> Iterator[Finding]:
    yield from _check_number(raw, "dogSpeed", 0, MAX_SPEED, place)
    for kind in ("roads", "buildings", "offices"):
        for index, item in enumerate(list_at(raw, kind)):
            for key in _LENGTHS:
                where = f"{place}.{kind}[{index}]"
                yield from _check_number(item, key, -MAX_COORDINATE, MAX_COORDINATE, where)
    for index, item in enumerate(list_at(raw, "lootTypes")):
        name = item.get("name") if isinstance(item, dict) else None
        if isinstance(name, str) and len(name) > MAX_THING_NAME:
            cause = gettext_noop("Is longer than %(most)s characters")
            yield Finding(f"{place}.lootTypes[{index}].name", cause, most=MAX_THING_NAME)


def _check_number(parent: Any, key: str, least: int, most: int, place: str) -> Iterator[Finding]:
    value = parent.get(key) if isinstance(parent, dict) else None
    if isinstance(value, int | float) and not least <= value <= most:
        yield Finding(f"{place}.{key}", OUT_OF_RANGE, least=least, most=most)
