"""Opens a private room: within its caller's share, and for a page on the map of its code."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dogs.api.shares import PRIVATE_ROOMS, RIVALS_ROOMS
from dogs.live.kinds import PrivateRoom
from dogs.live.rivals.kinds import RivalsRoom
from gamehall.limits import Caller
from gamehall.live import rooms
from gamehall.refusal import Refused

_QUOTAS = {PrivateRoom.kind: PRIVATE_ROOMS, RivalsRoom.kind: RIVALS_ROOMS}
_opening: dict[str, str] = {}
"""By key, the owners of the rooms that this node has allowed, and that are in no listing yet."""


@asynccontextmanager
async def allowed_to_open(key: str, caller: Caller) -> AsyncIterator[None]:
    """Ask the room within this. Raises `Refused` if that would open one private room too many."""
    kind = key.partition(":")[0]
    if kind not in _QUOTAS:
        yield
        return
    owners = {room.key: room.details.get("owner") for room in await rooms.list(kind)}
    owners |= {each: owner for each, owner in _opening.items() if each.startswith(f"{kind}:")}
    if key in owners:
        yield
        return
    own = sum(owner == caller.owner for owner in owners.values())
    if not _QUOTAS[kind].has_room(caller, own=own, total=len(owners)):
        raise Refused("sessionFull", "There are too many private sessions. Try again later.")
    _opening[key] = caller.owner
    try:
        yield
    finally:
        del _opening[key]


async def maps_in_use(code: str) -> list[str]:
    """The maps on which someone plays, watches or is entering under a code, the fullest first."""
    listed = sorted(await rooms.list(PrivateRoom.kind), key=lambda room: -room.people)
    keys = [room.key for room in listed if room.people or room.details["sockets"]]
    prefix = PrivateRoom.key(f"{code.upper()}/")
    return [key.removeprefix(prefix) for key in (*keys, *_opening) if key.startswith(prefix)]


async def plays_rivals(code: str) -> bool:
    """Whether someone plays rivals under a code, or waits to."""
    listed = await rooms.list(RivalsRoom.kind)
    return any(
        room.name == code.upper() and (room.people or room.details["sockets"]) for room in listed
    )


async def refuse_second_map(code: str, map_id: str) -> None:
    """People pass a room on by its code alone, so for them a code is in use on one map."""
    in_use = await maps_in_use(code)
    if in_use and map_id not in in_use:
        raise Refused("roomElsewhere", "This code is in use on another map.")
