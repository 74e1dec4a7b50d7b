"""`/night/socket.io/?room=CODE`: pushes a night's `bulletin` whenever it changes.

With `summary=1` it pushes the `summary` instead.
"""

from typing import Any

from gamehall.database import in_database
from gamehall.night.bulletins.feeds import bulletin_feed, summary_feed
from gamehall.night.runs import find_night
from gamehall.sockets import SocketIOConsumer


class NightConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        night = await in_database(find_night, self.query.get("room", ""))
        feed = summary_feed if self.query.get("summary") else bulletin_feed
        await self.follow(feed, night.pk)
