"""All that the hall knows of one player: to download, to rename, or to delete."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from gamehall.games import games
from gamehall.identity.models import Player


def export_player(player: Player) -> dict[str, Any]:
    results = player.result_set.order_by("created")
    return {
        "format": 1,
        "name": player.name,
        "account": player.user.username if player.user else None,
        "created": player.created,
        "results": list(
            results.values("game", "name", "score", "duration_ms", "summary", "link", "created")
        ),
        "nights": list(player.entries.values("night__title", "night__created")),
        "games": {game.label: game.export_player(player) for game in games()},
    }


def spread_new_name(player: Player) -> None:
    """A moderator renames to be rid of a name, so it leaves the scoreboards and the games too."""
    player.result_set.update(name=player.name)
    for game in games():
        game.rename_player(player)


@transaction.atomic
def delete_player(player: Player) -> None:
    """Delete the player, and the account too unless it runs the hall."""
    if player.user and not player.user.is_staff:
        player.user.delete()
    player.delete()


@receiver(pre_delete, sender=Player)
def let_games_forget(instance: Player, **_: Any) -> None:
    for game in games():
        game.forget_player(instance)
