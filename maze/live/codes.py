"""The three kinds of room code: `public-3`, a private `K7WQ2M`, and a heat's `<stage key>-2`."""

import re

from gamehall.refusal import Refused
from maze.live.shares import PUBLIC_ROOMS
from maze.rules.heats import heat_count

_PUBLIC = re.compile(r"public-[1-9][0-9]{0,5}")
_PRIVATE = re.compile(r"[A-Za-z0-9]{6}")
_HEAT = re.compile(r"([A-Z0-9]{16})-([1-9][0-9]?)")


def no_such_room() -> Refused:
    return Refused("unknownRoom", "There is no room with this code. It may have been closed.")


def parse_code(typed: str) -> str:
    """People type a private code in either case."""
    if is_private(typed):
        return typed.upper()
    if is_public(typed) or _HEAT.fullmatch(typed):
        return typed
    raise no_such_room()


def public_codes() -> list[str]:
    return [f"public-{number}" for number in range(1, PUBLIC_ROOMS.ceiling + 1)]


def is_public(code: str) -> bool:
    return _PUBLIC.fullmatch(code) is not None and public_number(code) <= PUBLIC_ROOMS.ceiling


def public_number(code: str) -> int:
    return int(code.removeprefix("public-"))


def is_private(code: str) -> bool:
    return _PRIVATE.fullmatch(code) is not None


def heat_code(stage: str, number: int) -> str:
    return f"{stage}-{number}"


def heat_codes(stage: str, starters: int) -> list[str]:
    return [heat_code(stage, number) for number in range(1, heat_count(starters) + 1)]


def split_heat_code(code: str) -> tuple[str, int] | None:
    """The stage's key and the heat's number, if this is a heat's code."""
    found = _HEAT.fullmatch(code)
    return (found[1], int(found[2])) if found else None
