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

    query = PrivateRoom.objects.filter(code=code)
    stored = await in_database(query.first)
    if stored is None:
        raise no_such_room()
    host.write(lambda: query.update(last_opened=timezone.now()))
    return Settings(size=stored.size, seats=stored.seats, bots=stored.bots), Round.Venue.PRIVATE
