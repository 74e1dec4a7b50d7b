"""All that an event's pages show, as JSON data. These functions query the database."""

from collections.abc import Collection
from typing import Any

import msgspec
from django.utils.text import capfirst
from django.utils.translation import gettext

from gamehall.events.formats import format_of, shown_kinds
from gamehall.events.models import Entrant, Event
from gamehall.games import games


def read_state(event: Event, *, for_organiser: bool = False) -> dict[str, Any]:
    """`EventState` in static/hall/events/state.js, with the fields of its kind's `Report`."""
    kind, entrants = format_of(event), list(event.entrants.select_related("player"))
    report = kind.report_for_organiser(event) if for_organiser else kind.report(event)
    if event.abandoned and event.ended:
        report.headline = gettext("It has ended, because its organiser has left the hall.")
    state: dict[str, Any] = msgspec.to_builtins(report) | {
        "over": event.ended is not None,
        "locked": event.locked,
        "played": event.played,
        "parts": _parts(event),
        "entrants": [{"id": e.pk, "player": e.player_id, "status": e.status} for e in entrants],
    }
    return state | {"roster": _roster(event, entrants)} if for_organiser else state


def running_games(player_ids: Collection[int]) -> dict[int, str]:
    """By player id, the address of a game outside any event that they are in."""
    return {pk: url for game in games() for pk, url in game.running_games(player_ids).items()}


def _parts(event: Event) -> list[dict[str, str]]:
    """Numbered if there are several, such as a night's two tournaments."""
    parts = event.parts.filter(kind__in=shown_kinds()).order_by("pk")
    return [
        {
            "name": capfirst(f"{part.kind_name} {number}" if len(parts) > 1 else part.kind_name),
            "url": part.get_absolute_url(),
        }
        for number, part in enumerate(parts, 1)
    ]


def _roster(event: Event, entrants: list[Entrant]) -> list[dict[str, Any]]:
    """With the removed, whom others are not shown: a name is a common reason for a removal."""
    playing = [] if event.ended else [e.player_id for e in entrants if e.player_id and e.is_playing]
    busy = running_games(playing)
    return [
        {
            "id": entrant.pk,
            "name": entrant.shown_name,
            "status": entrant.status,
            "isGone": entrant.is_gone,
            "hasCome": entrant.has_come,
            "isBusy": entrant.is_busy or entrant.player_id in busy,
        }
        for entrant in entrants
    ]
