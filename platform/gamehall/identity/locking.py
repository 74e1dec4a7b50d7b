"""Locks on players' rows, which last until the transaction ends.

While a player is locked, nobody deletes them, and others who lock them wait. Lock all the players
that a transaction needs in one call, and before any other row, or PostgreSQL could deadlock.
"""

from collections.abc import Iterable

from gamehall.identity.models import Player
from gamehall.refusal import Refused


def lock_players(ids: Iterable[int | None]) -> dict[int, Player]:
    """Those who still exist, freshly read, in the order of their ids."""
    players = Player.objects.select_for_update().filter(pk__in=filter(None, ids)).order_by("pk")
    return {player.pk: player for player in players}


def lock_player(player: Player) -> Player:
    """The player, freshly read. Raises `Refused("notFound")` if they have been deleted."""
    if locked := lock_players([player.pk]).get(player.pk):
        return locked
    raise Refused("notFound", "This player has been deleted.")
