"""Seeks: challenges to anyone, which pair up when they fit. These functions query the database."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet

from chess_app.lobby.challenges import accept, find_challenge, offer, withdraw
from chess_app.lobby.presence import online_ids
from chess_app.models import Challenge
from chess_app.rules.positions import read_color
from chess_app.rules.terms import Terms
from gamehall.identity.locking import lock_player, lock_players
from gamehall.identity.models import Player
from gamehall.refusal import Refused


def listed_seeks() -> QuerySet[Challenge]:
    """Oldest first. A seek counts for as long as its player is here."""
    seeks = Challenge.objects.open().filter(is_listed=True, challenger__banned=False)
    return seeks.filter(challenger__in=online_ids()).order_by("pk")


def seek(player: Player, terms: Terms, *, color: str = "r") -> Challenge:
    """The seek that it was paired with, or else the player's own, which replaces their last."""
    with transaction.atomic():
        lock_player(player)
        withdraw(Challenge.objects.filter(challenger=player, is_listed=True))
        own = offer(player, terms, color=color, is_listed=True)
    # Listed first and paired then, so that of two who seek at once, at least one sees the other.
    for other in listed_seeks().filter(control=own.control, rated=own.rated):
        if _fit(own, other):
            with suppress(Refused):
                return _pair(own, other)
    return own


def _fit(own: Challenge, other: Challenge) -> bool:
    """A person is never paired with a bot unasked."""
    return (
        own.challenger_id != other.challenger_id
        and own.terms.is_even
        and other.terms.is_even
        and (own.color == "r" or own.color != other.color)
        and own.challenger.is_bot == other.challenger.is_bot
    )


@transaction.atomic
def _pair(*seeks: Challenge) -> Challenge:
    """The later accepts the earlier, so that both who pair at once make the same game."""
    earlier, later = sorted(seeks, key=lambda one: one.pk)
    lock_players([earlier.challenger_id, later.challenger_id])
    if find_challenge(later.key).status == Challenge.Status.OPEN:
        accept(earlier.key, later.challenger, color=read_color(later.color))
    paired = find_challenge(earlier.key)
    if paired.opponent_id != later.challenger_id:
        raise Refused("challengeClosed", "This challenge is no longer open.")
    return paired
