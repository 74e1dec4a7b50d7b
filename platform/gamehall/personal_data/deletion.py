"""Deletes a person. Every page and the admin come here."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from gamehall.games import installed_features
from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, Player
from gamehall.identity.tickets import DELETED
from gamehall.personal_data.live_rooms import put_out


def account_deleted_with(player: Player) -> User | None:
    """A staff account runs the hall, so it outlives its player."""
    return player.user if player.user and not player.user.is_staff else None


@transaction.atomic
def delete_player(player: Player) -> None:
    """With their bots and `account_deleted_with`.

    A result that is still on its way finds no player, and is dropped.
    """
    player_id = player.pk
    # Locked first, so that no request adds a row of theirs after Django has listed what to delete.
    lock_players([player_id])
    list(User.objects.select_for_update().filter(pk__in=[player.user_id]))
    for bot in player.bots.all():
        delete_player(bot)
    if account := account_deleted_with(player):
        _delete_user(account)
    LoginSession.objects.filter(player=player, user=None).delete()
    player.delete()
    put_out(player_id, DELETED)


@transaction.atomic
def delete_account(user: User) -> None:
    """With its player, even if it is a staff account."""
    if player := Player.objects.filter(user=user).first():
        delete_player(player)
    if remaining := User.objects.select_for_update().filter(pk=user.pk).first():
        _delete_user(remaining)


def _delete_user(user: User) -> None:
    LoginSession.objects.filter(user=user).delete()
    if (own_entries := LogEntry.objects.filter(user=user)).exists():
        # The moderators' log would go with the row. No username can hold a space, so this is free.
        stand_in = User.objects.create_user(f"former moderator {user.pk}", is_active=False)
        own_entries.update(user=stand_in)
    user.delete()


@receiver(pre_delete, sender=Player)
def let_features_forget(instance: Player, **_: Any) -> None:
    for feature in installed_features():
        feature.forget_player(instance)
