"""Deletes a person. Every page and the admin come here.

Someone with years of data takes many transactions. The first shuts them out and marks them, so
that a server finishes the job after a crash.
"""

from collections.abc import Collection, Iterator
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from gamehall.database import in_database
from gamehall.database.steps import deleting, run_steps
from gamehall.games import installed_features
from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, Player
from gamehall.identity.tickets import DELETED
from gamehall.personal_data.live_rooms import put_out


def account_deleted_with(player: Player) -> User | None:
    """A staff account runs the hall, so it outlives its player."""
    return player.user if player.user and not player.user.is_staff else None


def delete_player(player: Player) -> None:
    """With their bots and `account_deleted_with`.

    A result that is still on its way finds no player, and is dropped.
    """
    run_steps(_deletion_of(player))


def delete_account(user: User) -> None:
    """With its player, even if it is a staff account."""
    if player := Player.objects.filter(user=user).first():
        delete_player(player)
    with transaction.atomic():
        if remaining := User.objects.select_for_update().filter(pk=user.pk).first():
            _delete_user(remaining)


async def finish_deleting_players() -> None:
    """Those whose deletion a crash has cut short. A class sees to its own pupils."""
    marked = Player.objects.filter(deleted__isnull=False, owner__deleted=None)
    marked = marked.exclude(pupil__classes__deleted__isnull=False)
    while player := await in_database(marked.first):
        await in_database(delete_player, player)


def mark_for_deletion(players: Collection[Player]) -> None:
    """From the commit on, no login, card, key or ticket of theirs or their bots' lets anyone in."""
    marked = Player.objects.filter(Q(pk__in=[each.pk for each in players]) | Q(owner__in=players))
    marked.filter(deleted=None).update(deleted=timezone.now())
    User.objects.filter(player__in=marked, is_staff=False).update(is_active=False)


def shut_out(player: Player) -> None:
    """Ends what a marked player has open."""
    # Rooms come first, or their sockets would be closed for the login's end and try to come back.
    put_out(player.pk, DELETED)
    player.sessions().exclude(user__is_staff=True).delete()


def _deletion_of(player: Player) -> Iterator[None]:
    # Locked first, so that no request adds a row of theirs after Django has listed what to delete.
    if not lock_players([player.pk]):
        return
    mark_for_deletion([player])
    shut_out(player)
    for _ in _bulk_of(player):
        yield
        if not lock_players([player.pk]):
            return
    list(User.objects.select_for_update().filter(pk__in=[player.user_id]))
    if account := account_deleted_with(player):
        _delete_user(account)
    player.delete()


def _bulk_of(player: Player) -> Iterator[None]:
    while bot := player.bots.first():
        yield from _deletion_of(bot)
    for feature in installed_features():
        yield from feature.forget_in_steps(player)
    yield from deleting(player.result_set.all())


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
