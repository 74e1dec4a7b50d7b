"""Deletes a player."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from gamehall.games import features
from gamehall.identity.models import LoginSession, Player
from gamehall.personal_data.live_rooms import put_out


@transaction.atomic
def delete_player(player: Player, *, keep_account: bool = False) -> None:
    """Delete the player, and the account too unless it runs the hall.

    A result that is still on its way finds no player, and is dropped.
    """
    player_id = player.pk
    # Locked first, so that no request adds a row of theirs after Django has listed what to delete.
    list(Player.objects.select_for_update().filter(pk=player_id))
    list(User.objects.select_for_update().filter(pk__in=[player.user_id]))
    for bot in player.bots.all():
        delete_player(bot)
    if player.user and not ((keep_account and not player.is_bot) or player.user.is_staff):
        _delete_account(player.user)
    LoginSession.objects.filter(player=player, user=None).delete()
    player.delete()
    put_out(player_id)


def _delete_account(user: User) -> None:
    LoginSession.objects.filter(user=user).delete()
    if not LogEntry.objects.filter(user=user).exists():
        user.delete()
        return
    # The moderators' log would go with the row. No username can hold a space, so this one is free.
    blank = User(pk=user.pk, username=f"former moderator {user.pk}", is_active=False)
    blank.set_unusable_password()
    blank.save()


@receiver(pre_delete, sender=Player)
def let_features_forget(instance: Player, **_: Any) -> None:
    for feature in features():
        feature.forget_player(instance)
