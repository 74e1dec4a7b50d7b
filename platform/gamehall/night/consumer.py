"""`/night/socket.io/?room=CODE`: pushes a night's `bulletin` whenever it changes."""

from typing import Any

from gamehall.database import in_database
from gamehall.night.audience import audience
from gamehall.night.runs import find_night
from gamehall.sockets import SocketIOConsumer


class NightConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        night = await in_database(find_night, self.query.get("room", ""))
        await audience.follow(night, self.peer)
