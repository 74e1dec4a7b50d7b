"""Which room a visitor gets."""

from gamehall.live import RoomInfo, rooms
from maze.live.codes import is_public, public_codes
from maze.live.room import MazeRoom


async def public_rooms() -> list[RoomInfo]:
    """The open ones, the busiest first, and then by their numbers."""
    public = [room for room in await rooms.list(MazeRoom.kind) if is_public(room.name)]
    return sorted(public, key=lambda room: (-room.people, len(room.name), room.name))


async def public_choices(*, to_play: bool, player_id: int | None, hint: str | None) -> list[str]:
    """The keys to try in turn: where the player has a seat, the hinted room, open ones, new ones.

    A listing may be stale, so only a room can say that it is full.
    """
    listed = await public_rooms()
    names = {room.name for room in listed}
    return [
        *(room.key for room in listed if player_id in room.details.get("seatedPlayers", ())),
        *([hint] if hint else []),
        *(room.key for room in listed if room.details["freeSeats"] > 0 or not to_play),
        *(MazeRoom.key(code) for code in public_codes() if code not in names),
    ]
