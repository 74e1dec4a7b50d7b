"""`/night/socket.io/?room=CODE`: pushes a night's `bulletin` whenever it changes.

With `summary=1` it pushes the `summary` instead.
"""

from typing import Any

from gamehall.access.credentials import request_behind
from gamehall.database import in_database
from gamehall.night.access import open_night
from gamehall.night.bulletins.feeds import bulletin_feed, summary_feed
from gamehall.night.models import Night
from gamehall.sockets import SocketIOConsumer
from gamehall.web import Scope


class NightConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        night = await in_database(_open, self.scope, self.query.get("room", ""))
        feed = summary_feed if self.query.get("summary") else bulletin_feed
        await self.follow(feed, night.pk)


def _open(scope: Scope, code: str) -> Night:
    return open_night(request_behind(scope), code)
