"""`/events/socket.io/`. Its query chooses the feeds, and the browser's cookie says who asks."""

from typing import Annotated, Any

import msgspec
from django.db.models import QuerySet
from django.http import HttpRequest

from gamehall.access.credentials import request_behind
from gamehall.access.focus import open_in_focus
from gamehall.classes.membership import classes_around
from gamehall.database import in_database
from gamehall.events.access import find_event, is_organiser
from gamehall.events.live.feeds import call_feed, class_feed, event_feed, organiser_feed
from gamehall.events.models import Entrant, Event
from gamehall.games import features
from gamehall.identity.players import find_player
from gamehall.limits import RateLimit
from gamehall.sockets import Feed, SocketIOConsumer, on

BUSY_REPORTS = RateLimit("reports of being busy", per_minute=60)
PAGES_SHOWN = RateLimit("reports of a shown page", per_minute=120)

Path = Annotated[str, msgspec.Meta(max_length=200, pattern=r"\A/[!-~]*\Z")]


@open_in_focus
class EventConsumer(SocketIOConsumer):
    """`?room=CODE` follows an event, `?calls=1` the player's games, `?classes=1` their classes."""

    needs_room = False
    _player_id: int | None = None

    async def admit(self, auth: Any) -> None:
        for feed, key in await in_database(self._choose_feeds):
            await self.follow(feed, key)

    def feed_for(self, request: HttpRequest, event: Event) -> Feed:
        """What `?room=` follows, by the event's id. A subclass may serve a feed of its own."""
        return organiser_feed if is_organiser(request, event) else event_feed

    @on("busy")
    async def note_busy(self, entrant_id: int, is_busy: bool) -> None:
        if self._player_id:
            await BUSY_REPORTS.spend(f"player:{self._player_id}")
            own = Entrant.objects.filter(pk=entrant_id, player=self._player_id)
            await in_database(_note, own, is_busy=is_busy)

    @on("here")
    async def note_page(self, path: Path) -> None:
        if self._player_id:
            await PAGES_SHOWN.spend(f"player:{self._player_id}")
            await in_database(_tell_of_page, self._player_id, self.peer.id, path)

    def _choose_feeds(self) -> list[tuple[Feed, int]]:
        request, chosen = request_behind(self.scope), []
        if "room" in self.query or not self.query.keys() & {"calls", "classes"}:
            event = find_event(request, self.query.get("room", ""), Event)
            chosen.append((self.feed_for(request, event), event.pk))
        if "calls" in self.query and (player := find_player(request)):
            self._player_id = player.pk
            chosen.append((call_feed, player.pk))
            chosen += [feed for each in features() for feed in each.player_feeds(player)]
            _note(player.entries.filter(event__ended=None), has_come=True)
        if "classes" in self.query:
            chosen += [(class_feed, each.pk) for each in classes_around(request)]
        return chosen


def _tell_of_page(player_id: int, socket_id: str, path: str) -> None:
    for feature in features():
        feature.page_shown(player_id, socket_id, path)


def _note(entrants: QuerySet[Entrant], **fields: bool) -> None:
    """Stores what a page tells of its player, if that is news."""
    for entrant in entrants.exclude(**fields):
        Entrant.objects.filter(pk=entrant.pk).update(**fields)
        event_feed.changed(entrant.event_id)
        call_feed.changed(entrant.player_id or 0)
