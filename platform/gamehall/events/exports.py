"""A player's part in events, for their download."""

from typing import Any

from django.db.models import Q
from django.utils import translation

from gamehall.events.formats import format_of
from gamehall.events.models import Event
from gamehall.identity.models import Player


@translation.override(None)
def export_events(player: Player) -> list[dict[str, Any]]:
    theirs = Event.objects.filter(Q(owner=player) | Q(pk__in=player.entries.values("event")))
    events = filter(None, map(Event.reread, theirs.order_by("created")))
    return [_part_in(event, player) for event in events]


def _part_in(event: Event, player: Player) -> dict[str, Any]:
    part: dict[str, Any] = {
        "kind": event.kind_name,
        "title": event.title,
        "code": event.code,
        "created": event.created,
        "organised": event.owner_id == player.pk,
    }
    if entrant := event.entrants.filter(player=player).first():
        part |= {"name": entrant.name, "status": entrant.status}
        headings, *rows = format_of(event).table(event)
        for standing, row in zip(format_of(event).report(event).standings, rows, strict=False):
            if standing.id == entrant.pk:
                part |= {"place": standing.place, "points": standing.points}
                part["results"] = list(zip(headings, row, strict=True))
    return part
