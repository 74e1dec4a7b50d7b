"""A player's part in events, for their download."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from django.db.models import Q
from django.utils import translation

from gamehall.events.formats import format_of
from gamehall.events.models import Event
from gamehall.games.class_hooks import Roster
from gamehall.identity.models import Player


def export_events(
    players: Iterable[Player], roster: Roster | None = None
) -> Iterator[list[dict[str, Any]]]:
    """A list for each player. An event that several were in is ranked once.

    With a `roster`, it has only the events that the teachers of that class may see.
    """
    results_in = cache(_results_in)
    for player in players:
        entrants = {entrant.event_id: entrant for entrant in player.entries.all()}
        theirs = Event.objects.filter(Q(owner=player) | Q(pk__in=player.entries.values("event")))
        if roster:
            seen = Q(classroom__in=roster.open_classes)
            theirs = theirs.filter(seen if player.pk in roster.shared else seen | Q(classroom=None))
        parts = []
        with translation.override(None):
            for event in theirs.order_by("created"):
                parts.append(part := _about(event, player))
                if entrant := entrants.get(event.pk):
                    part |= {"name": entrant.name, "status": entrant.status}
                    part |= results_in(event).get(entrant.pk, {})
        yield parts


def _about(event: Event, player: Player) -> dict[str, Any]:
    return {
        "kind": event.kind_name,
        "title": event.title,
        "code": event.code,
        "created": event.created,
        "organised": event.owner_id == player.pk,
    }


def _results_in(found: Event) -> dict[int, dict[str, Any]]:
    """By entrant id."""
    if (event := found.reread()) is None:
        return {}
    headings, *rows = format_of(event).table(event)
    return {
        standing.id: {
            "place": standing.place,
            "points": standing.points,
            "results": list(zip(headings, row, strict=True)),
        }
        for standing, row in zip(format_of(event).report(event).standings, rows, strict=False)
    }
