"""What a socket can follow: an event, the games that wait for a player, and a class's events."""

from django.template.loader import render_to_string

from gamehall.access.focus import allowances
from gamehall.classes.calls import calls_to
from gamehall.classes.membership import running_for
from gamehall.classes.models import Classroom
from gamehall.events.formats import format_of, shown_kinds
from gamehall.events.live.state import read_state, running_games
from gamehall.events.models import Entrant, Event
from gamehall.sockets import Feed
from gamehall.sockets import event as frame


class EventFeed(Feed):
    table = "event"

    def __init__(self, *, for_organiser: bool = False) -> None:
        super().__init__()
        self._for_organiser = for_organiser

    def read(self, key: int) -> str:
        found = Event.objects.filter(pk=key).first()
        event = found and found.reread()
        if event is None:
            return frame("gone")
        return frame("bulletin", read_state(event, for_organiser=self._for_organiser))


class CallFeed(Feed):
    """By player id. The frame is `Calls` in static/hall/calls.js."""

    table = "event-calls"

    def read(self, key: int) -> str:
        calls = []
        running = Entrant.objects.playing().filter(event__ended=None, event__kind__in=shown_kinds())
        for entrant in running.filter(player=key).select_related("event__part_of"):
            event = entrant.event.reread()
            call = event and format_of(event).calls(event).get(key)
            if call and allowances.lets_in(key, call.url):
                about = {"id": call.id, "url": call.url, "label": call.label}
                whole = entrant.event.part_of or entrant.event
                own = {"entrant": entrant.pk, "isBusy": entrant.is_busy}
                calls.append({**about, **own, "title": whole.title, "code": whole.code})
        other_game, focus = running_games([key]).get(key), allowances.of(key)
        if other_game and not allowances.lets_in(key, other_game):
            other_game = None
        under_focus = {"focus": focus.describe()} if focus else {}
        to_class = {"toClass": found} if (found := self._to_classes_of(key)) else {}
        return frame("calls", {"calls": calls, "otherGame": other_game, **under_focus, **to_class})

    def _to_classes_of(self, player_id: int) -> list[dict[str, str]]:
        classes = Classroom.objects.filter(pupils=player_id).values_list("pk", flat=True)
        return [
            {"id": call.id, "url": call.url, "label": str(call.label), "action": str(call.action)}
            for call in calls_to([*classes])
            if allowances.lets_in(player_id, call.url)
        ]


class ClassFeed(Feed):
    """By class id: what is running for it, as HTML for the lobby."""

    table = "class-events"

    def read(self, key: int) -> str:
        html = render_to_string("classes/events.html", {"events": running_for(key)})
        return frame("class", key, html)


event_feed, organiser_feed = EventFeed(), EventFeed(for_organiser=True)
call_feed, class_feed = CallFeed(), ClassFeed()


async def refresh_pages() -> None:
    """For what changes outside `changing`, such as a ban, or is lost between two nodes."""
    for feed in (event_feed, organiser_feed, class_feed):
        await feed.refresh_all()
