"""Opens a private room, if the share of whoever asks allows it."""

from gamehall.database import in_database
from gamehall.limits import Caller
from gamehall.live import rooms
from maze.live.codes import is_private, no_such_room
from maze.live.commands import OpenRoom
from maze.live.room import MazeRoom
from maze.live.shares import Holding, check_private_room
from maze.models import PrivateRoom

_opening: dict[str, Holding] = {}
"""By code, the rooms that this node has allowed and that may be in no listing yet."""


async def open_private_room(code: str, caller: Caller) -> None:
    """Raises `Refused`. Anyone may enter a room that is open already."""
    bots = await in_database(PrivateRoom.objects.filter(code=code).values_list("bots").first)
    if bots is None:
        raise no_such_room()
    holdings = await _listed_holdings() | _opening
    if code in holdings:
        return
    check_private_room(caller, *bots, list(holdings.values()))
    _opening[code] = Holding(caller.owner, *bots)
    try:
        await rooms.ask(MazeRoom.key(code), OpenRoom(caller.owner))
    finally:
        del _opening[code]


async def _listed_holdings() -> dict[str, Holding]:
    return {
        room.name: Holding(room.details["owner"], room.details["bots"])
        for room in await rooms.list(MazeRoom.kind)
        if is_private(room.name)
    }
