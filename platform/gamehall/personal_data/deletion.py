"""Deletes a player."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from gamehall.games import features
from gamehall.identity.models import Player


@transaction.atomic
def delete_player(player: Player) -> None:
    """Delete the player, and the account too unless it runs the hall."""
    if player.user and not player.user.is_staff:
        player.user.delete()
    player.delete()


@receiver(pre_delete, sender=Player)
def let_games_forget(instance: Player, **_: Any) -> None:
    for feature in features():
        feature.forget_player(instance)
