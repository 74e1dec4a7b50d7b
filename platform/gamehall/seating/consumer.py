"""`/seating/socket.io/?class=ID`: a class's tiles, and with `&look=ID` one pupil's code too.

Both are read every second while a teacher's page is open. So the reading doesn't grow with what
the pupils do, and no word between nodes can be lost.
"""

from typing import Any, ClassVar

from gamehall.access.credentials import request_behind
from gamehall.classes.membership import taught_class
from gamehall.classes.models import Classroom
from gamehall.database import in_database
from gamehall.refusal import Refused
from gamehall.seating.looking import find_look, source_of
from gamehall.seating.models import Effort
from gamehall.seating.places import find_editors
from gamehall.seating.tiles import read_tiles
from gamehall.sockets import Feed, SocketIOConsumer, event
from gamehall.web import Receive, Scope, Send


class TileFeed(Feed):
    """By class id."""

    table = "tiles"

    def read(self, key: int) -> str | None:
        classroom = Classroom.objects.filter(pk=key).first()
        return event("tiles", read_tiles(classroom)) if classroom else None


class CodeFeed(Feed):
    """By the id of an `Effort`."""

    table = "looked-code"

    def read(self, key: int) -> str | None:
        for effort in Effort.objects.filter(pk=key):
            for editor in find_editors([effort.place]).values():
                return event("code", source_of(effort, editor))
        return None


tile_feed, code_feed = TileFeed(), CodeFeed()


class SeatingConsumer(SocketIOConsumer):
    needs_room = False
    admitted: ClassVar[set["SeatingConsumer"]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.admitted.discard(self)

    async def admit(self, auth: Any) -> None:
        for feed, key in await in_database(self._choose_feeds):
            await self.follow(feed, key)
        self.admitted.add(self)

    async def close_if_shut_out(self) -> None:
        """The teacher or the pupil may have left the class, or the lesson be its task no more."""
        try:
            await in_database(self._choose_feeds)
        except Refused as refusal:
            self.peer.refuse(refusal, final=True)

    def _choose_feeds(self) -> list[tuple[Feed, int]]:
        classroom = taught_class(request_behind(self.scope), self.query.get("class", ""))
        chosen: list[tuple[Feed, int]] = [(tile_feed, classroom.pk)]
        if (look := self.query.get("look")) is not None:
            effort_id = int(look) if look.isdecimal() and len(look) < 19 else 0
            chosen.append((code_feed, find_look(classroom, effort_id).effort.pk))
        return chosen


async def refresh_pages() -> None:
    for consumer in [*SeatingConsumer.admitted]:
        await consumer.close_if_shut_out()
    for feed in (tile_feed, code_feed):
        await feed.refresh_all()
