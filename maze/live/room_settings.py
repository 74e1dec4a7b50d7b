"""Finds the settings that a room opens with, and keeps private rooms within bounds."""

from django.conf import settings
from django.utils import timezone

from gamehall.database import in_database
from gamehall.live import Host, rooms
from gamehall.refusal import Refused
from maze.live.codes import is_public, no_such_room
from maze.models import PrivateRoom, Round
from maze.rules.settings import PUBLIC, Settings


async def find_settings(kind: str, code: str, host: Host) -> tuple[Settings, Round.Venue]:
    if is_public(code):
        return PUBLIC, Round.Venue.PUBLIC

    query = PrivateRoom.objects.filter(code=code)
    stored = await in_database(query.first)
    if stored is None:
        raise no_such_room()
    others = [room.details for room in await rooms.list(kind) if not is_public(room.name)]
    bots = stored.bots + sum(other["bots"] for other in others)
    if len(others) >= settings.MAZE_MAX_PRIVATE_ROOMS or bots > settings.MAZE_MAX_PRIVATE_BOTS:
        raise Refused("hallFull", "Too many private rooms are in use. Try again in a minute.")
    host.write(lambda: query.update(last_opened=timezone.now()))
    return Settings(size=stored.size, seats=stored.seats, bots=stored.bots), Round.Venue.PRIVATE
