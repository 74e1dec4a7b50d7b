"""How the admin's log names people, and how it forgets them. What was done, and by whom, stays."""

import re
from collections.abc import Iterable
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.db.models import Q
from django.db.models.signals import post_delete
from django.dispatch import receiver

from gamehall.identity.models import Player

_PLAYER_ID = re.compile(r"\(#(\d{1,18})\)")
_NAMES_IN_MESSAGE = re.compile(r" from “.*|(?<=\w): .*")
"""As in `Renamed from “Otto” to “Otti”` and `Remove: Otti`."""


def describe_player(player: Player) -> str:
    """With the id, which tells four Annas apart and finds their entries after a rename."""
    return f"{player.name} (#{player.pk})"


def drop_deleted_names(entry: LogEntry, player_ids: Iterable[int]) -> None:
    """Reword an entry about these players, one of whom has been deleted. It is not saved."""
    entry.object_repr = " · ".join(map(_describe_today, player_ids))[:200]
    entry.change_message = _NAMES_IN_MESSAGE.sub("", entry.change_message)


@receiver(post_delete, sender=Player)
def forget_player(instance: Player, **_: Any) -> None:
    """An entry that gives no ids, as a game's plain `ModelAdmin` writes it, goes by the name."""
    by_id = Q(object_repr__contains=f"(#{instance.pk})")
    by_name = Q(object_repr__contains=instance.name) & ~Q(content_type__app_label="auth")
    whole_name = re.compile(rf"(?<!\w){re.escape(instance.name)}(?!\w)")
    for entry in LogEntry.objects.filter(by_id | by_name):
        player_ids = [*map(int, _PLAYER_ID.findall(entry.object_repr))]
        if instance.pk in player_ids or (not player_ids and whole_name.search(entry.object_repr)):
            drop_deleted_names(entry, player_ids or [instance.pk])
            entry.save(update_fields=["object_repr", "change_message"])


@receiver(post_delete, sender=User)
def forget_account(instance: User, **_: Any) -> None:
    """Django logs an account, and its row as a teacher, by the username of that day."""
    about_it = LogEntry.objects.filter(
        content_type__app_label="auth", content_type__model="user", object_id=str(instance.pk)
    )
    usernames = {instance.username, *about_it.values_list("object_repr", flat=True)}
    LogEntry.objects.filter(object_repr__in=usernames).update(object_repr="Deleted account")


def _describe_today(player_id: int) -> str:
    player = Player.objects.filter(pk=player_id).first()
    return describe_player(player or Player(pk=player_id, name="Deleted player"))
