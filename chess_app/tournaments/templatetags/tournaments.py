from typing import Any

from django import template

from chess_app.tournaments.models import Entry, Round, Tournament
from gamehall.identity.players import find_player

register = template.Library()


@register.inclusion_tag("chess_app/tournaments/companion.html", takes_context=True)
def tournament_companion(context: template.RequestContext) -> dict[str, Any]:
    """Takes a player from any chess page to their game when a round begins.

    It follows the page's own `tournament`, or else the one that the player entered last.
    """
    player = find_player(context.request)
    entries = Entry.objects.filter(
        player=player,
        status=Entry.Status.PLAYING,
        tournament__venue=Tournament.Venue.HALL,
        tournament__ended=None,
    ).select_related("tournament")
    if "tournament" in context:
        entries = entries.filter(tournament=context["tournament"])
    entry = entries.last() if player else None
    if entry is None:
        return {}
    started = Round.objects.filter(tournament=entry.tournament).exclude(started=None)
    return {"entry": entry, "rounds_seen": started.count()}


@register.filter
def as_clock(time_control: str) -> str:
    """`300+3` reads `5+3`."""
    start_s, _, increment_s = time_control.partition("+")
    return f"{int(start_s) // 60}+{increment_s}"
