"""Opens a private room, if the share of whoever asks allows it."""

from gamehall.database import in_database
from gamehall.limits import Caller
from gamehall.live import Room, rooms
from gamehall.refusal import Refused
from maze.live.codes import is_private, no_such_room
from maze.live.commands import OpenRoom
from maze.live.flags.room import FlagsRoom
from maze.live.room import MazeRoom
from maze.live.shares import Holding, check_private_room
from maze.models import PrivateRoom

PRIVATE_KINDS: dict[str, type[Room]] = {"classic": MazeRoom, "flags": FlagsRoom}
"""By mode."""
_opening: dict[str, Holding] = {}
"""By code, the rooms that this node has allowed and that may be in no listing yet."""


async def open_private_room(code: str, mode: str, caller: Caller) -> None:
    """Raises `Refused`. Anyone may enter a room that is open already."""
    room = await in_database(PrivateRoom.objects.filter(code=code).first)
    if room is None:
        raise no_such_room()
    if room.mode != mode:
        raise Refused("wrongMode", "This room plays the mode %(mode)s.", mode=room.mode)
    holdings = await _listed_holdings() | _opening
    if code in holdings:
        return
    check_private_room(caller, room.bots, list(holdings.values()))
    _opening[code] = Holding(caller.owner, room.bots)
    try:
        await rooms.ask(PRIVATE_KINDS[mode].key(code), OpenRoom(caller.owner))
    finally:
        del _opening[code]


async def _listed_holdings() -> dict[str, Holding]:
    return {
        room.name: Holding(room.details["owner"], room.details["bots"])
        for kind in PRIVATE_KINDS.values()
        for room in await rooms.list(kind.kind)
        if is_private(room.name)
    }
