"""The moderators' log, in which every entry says who did what to whom."""

from collections.abc import Iterable

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest

from gamehall.identity.models import Player


def describe_player(player: Player) -> str:
    """With the id, which tells four Annas apart and outlasts a rename."""
    return f"{player.name} (#{player.pk})"


def log_moderation(
    request: HttpRequest, objects: Iterable[Model], message: str, flag: int = CHANGE
) -> list[LogEntry]:
    """Write an action to the admin's log, once for each object."""
    assert request.user.pk is not None
    return LogEntry.objects.bulk_create(
        LogEntry(
            user_id=request.user.pk,
            content_type=ContentType.objects.get_for_model(each, for_concrete_model=False),
            object_id=each.pk,
            object_repr=_describe(each)[:200],
            action_flag=flag,
            change_message=message,
        )
        for each in objects
    )


def _describe(row: Model) -> str:
    if isinstance(row, Player):
        return describe_player(row)
    player = getattr(row, "shown_player", None) or getattr(row, "player", None)
    return f"{describe_player(player)} · {row}" if isinstance(player, Player) else str(row)
