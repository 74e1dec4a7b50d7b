"""Which room a visitor gets."""

from gamehall.database import in_database
from gamehall.identity.tickets import Ticket
from gamehall.live import RoomInfo, rooms
from gamehall.night.runs import find_run
from maze.live.codes import PUBLIC_CODES, split_heat_code
from maze.live.heat import HeatRoom, heat_for
from maze.live.room import MazeRoom


def key_of(code: str) -> str:
    return (HeatRoom if split_heat_code(code) else MazeRoom).key(code)


async def public_rooms() -> list[RoomInfo]:
    """The open ones, the busiest first."""
    public = [room for room in await rooms.list(MazeRoom.kind) if room.name in PUBLIC_CODES]
    return sorted(public, key=lambda room: (-room.people, PUBLIC_CODES.index(room.name)))


async def public_choices(*, to_play: bool) -> list[str]:
    """The keys to try in turn. A listing may be stale, so only a room can say that it is full."""
    listed = await public_rooms()
    names = {room.name for room in listed}
    return [
        *(room.key for room in listed if room.details["freeSeats"] > 0 or not to_play),
        *(MazeRoom.key(code) for code in PUBLIC_CODES if code not in names),
    ]


async def may_run_in(code: str, ticket: Ticket | None) -> bool:
    """Anyone may watch a heat, but only those who were drawn for it may run."""
    heat = split_heat_code(code)
    if heat is None:
        return True
    stage, number = heat
    if ticket is None or ticket.stage != stage:
        return False
    run = await in_database(find_run, stage)
    return run is not None and heat_for(run, ticket.player_id) == number
