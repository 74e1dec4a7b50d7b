"""Events on pages that are not their own."""

from typing import Any

from django import template
from django.db.models import Prefetch

from gamehall.classes.models import Classroom
from gamehall.events.access import entries_seen_in
from gamehall.events.changes.players import events_ending_with
from gamehall.events.formats import shown_kinds
from gamehall.events.models import Entrant
from gamehall.games.class_hooks import Roster
from gamehall.identity.models import Player

register = template.Library()


@register.filter
def may_be_called(player: Player | None) -> bool:
    """An account can be entered from elsewhere at any time. A guest has only this browser."""
    return bool(player and (player.user_id or player.entries.filter(event__ended=None).exists()))


@register.inclusion_tag("events/past.html")
def past_events(classroom: Classroom) -> dict[str, Any]:
    """Those that have ended, each with its podium."""
    best = Entrant.objects.filter(place__lte=3, points__gt=0).select_related("player")
    ended = classroom.events.filter(part_of=None, kind__in=shown_kinds()).exclude(ended=None)
    podiums = Prefetch("entrants", best.order_by("place", "pk"), to_attr="podium")
    return {"events": ended.prefetch_related(podiums).order_by("-ended")}


@register.inclusion_tag("events/entries.html")
def entries_of(player: Player, roster: Roster | None = None) -> dict[str, Any]:
    """With a `roster`, as the teachers of that class may see them."""
    entries = entries_seen_in(roster) if roster else Entrant.objects.all()
    entries = entries.filter(player=player, event__part_of=None, event__kind__in=shown_kinds())
    return {"entries": entries.select_related("event").order_by("-event__created")}


@register.inclusion_tag("events/ending.html")
def events_ending(player: Player) -> dict[str, Any]:
    """A warning for the question before a deletion."""
    return {"events": events_ending_with(player)}
