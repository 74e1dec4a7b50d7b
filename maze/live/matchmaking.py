"""Which public room a visitor gets."""

from gamehall.limits import Caller
from gamehall.live import RoomInfo, rooms
from maze.live.codes import is_public, public_codes, public_number
from maze.live.room import MazeRoom
from maze.live.shares import may_enter_public_room


async def public_rooms() -> list[RoomInfo]:
    """The open ones, the busiest first, and then by their numbers."""
    public = [room for room in await rooms.list(MazeRoom.kind) if is_public(room.name)]
    return sorted(public, key=lambda room: (-room.people, public_number(room.name)))


async def public_choices(
    caller: Caller, *, to_play: bool, named: str | None, any_room: bool
) -> list[str]:
    """The codes to try in turn: where the player has a seat, the named room, open ones, new ones.

    A listing may be stale, so only a room can say that it is full.
    """
    listed = await public_rooms()
    own_seats = [room.name for room in listed if caller.player_id in room.details["seatedPlayers"]]
    codes = [named] if named else []
    if any_room:
        open_codes = {room.name for room in listed}
        codes = [
            *own_seats,
            *codes,
            *(room.name for room in listed if room.details["freeSeats"] > 0 or not to_play),
            *(code for code in public_codes() if code not in open_codes),
        ]
    held = sum(room.details["owners"].get(caller.owner, 0) for room in listed)
    if to_play and codes[:1] and codes[0] in own_seats:
        # Whoever takes their seat back holds no more than before.
        held = max(0, held - 1)
    return [
        code
        for code in codes
        if may_enter_public_room(caller, public_number(code), places_held=held)
    ]
