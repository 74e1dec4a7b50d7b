"""Finds the settings that a room opens with."""

from django.utils import timezone

from gamehall.database import in_database
from gamehall.live import Host
from maze.live.codes import is_public, no_such_room
from maze.models import PrivateRoom, Round
from maze.rules.settings import PUBLIC, Settings


async def find_settings(code: str, host: Host) -> tuple[Settings, Round.Venue]:
    if is_public(code):
        return PUBLIC, Round.Venue.PUBLIC
    stored = await find_private_room(code, PrivateRoom.Mode.CLASSIC, host)
    return Settings(size=stored.size, seats=stored.seats, bots=stored.bots), Round.Venue.PRIVATE


async def find_private_room(code: str, mode: str, host: Host) -> PrivateRoom:
    query = PrivateRoom.objects.filter(code=code, mode=mode)
    stored = await in_database(query.first)
    if stored is None:
        raise no_such_room()
    host.write(lambda: query.update(last_opened=timezone.now()))
    return stored
