"""`/night/socket.io/?room=CODE`: pushes a night's `bulletin` whenever it changes."""

from typing import Any

from gamehall.database import in_database
from gamehall.night.feed import night_feed
from gamehall.night.runs import find_night
from gamehall.sockets import SocketIOConsumer


class NightConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        night = await in_database(find_night, self.query.get("room", ""))
        await self.follow(night_feed, night.pk)
