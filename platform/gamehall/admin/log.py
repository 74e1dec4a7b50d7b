"""The moderators' log, in which every entry says who did what to whom."""

from collections.abc import Iterable

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest

from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, Player
from gamehall.personal_data.admin_log import describe_player, drop_deleted_names


@transaction.atomic
def log_moderation(
    request: HttpRequest, objects: Iterable[Model], message: str, flag: int = CHANGE
) -> list[LogEntry]:
    """Write an action to the admin's log, once for each object."""
    assert request.user.pk is not None
    entries = []
    for row in objects:
        players = _players_in(row)
        entry = LogEntry(
            user_id=request.user.pk,
            content_type=ContentType.objects.get_for_model(row, for_concrete_model=False),
            object_id=row.pk,
            object_repr=_describe(row, players)[:200],
            action_flag=flag,
            change_message=message,
        )
        # A deletion clears the entries that exist. The lock makes it wait for this one, and a
        # player who was deleted since `row` was read is left out here.
        player_ids = [player.pk for player in players]
        if len(lock_players(player_ids)) < len(set(player_ids)):
            drop_deleted_names(entry, player_ids)
        entries.append(entry)
    return LogEntry.objects.bulk_create(entries)


def _describe(row: Model, players: list[Player]) -> str:
    """Its players come first, with the ids by which a deletion finds the entry."""
    names = [*map(describe_player, players)]
    return " · ".join(names if isinstance(row, Player) else [*names, str(row)])


def _players_in(row: Model) -> list[Player]:
    if isinstance(row, Player):
        return [row]
    if isinstance(row, LoginSession):
        return [player] if (player := row.shown_player) else []
    fields = [field for field in row._meta.fields if field.related_model is Player]
    return [player for field in fields if (player := getattr(row, field.name))]
