"""The moderators' log, in which every entry says who did what to whom."""

from collections.abc import Iterable

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.http import HttpRequest

from gamehall.identity.models import LoginSession, Player
from gamehall.personal_data.admin_log import describe_player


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
    """Its players come first, with the ids by which a deletion finds the entry."""
    if isinstance(row, Player):
        return describe_player(row)
    if isinstance(row, LoginSession):
        players = [row.shown_player]
    else:
        players = [getattr(row, f.name) for f in row._meta.fields if f.related_model is Player]
    return " · ".join([*map(describe_player, filter(None, players)), str(row)])
