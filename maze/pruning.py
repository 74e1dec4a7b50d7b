"""Deletes what has grown old, and what names a player who is deleted."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from gamehall.database.steps import delete_in_steps
from gamehall.identity.models import Player
from gamehall.night.runs import find_run
from maze.models import (
    DELETED_NAME,
    KEEP_BOT_REPLAYS,
    Heat,
    HeatMark,
    Participant,
    PrivateRoom,
    Replay,
    Round,
)


def prune() -> None:
    _prune_replays()
    unused_since = timezone.now() - timedelta(days=settings.MAZE_KEEP_ROOMS_DAYS)
    delete_in_steps(PrivateRoom.objects.filter(last_opened__lt=unused_since))
    # A stage's clock stands still while the server is down, so an old stage may still be running.
    old_heats = Heat.objects.filter(created__lt=timezone.now() - timedelta(days=1))
    for stage in set(old_heats.values_list("stage", flat=True)):
        if find_run(stage) is None:
            old_heats.filter(stage=stage).delete()


def _prune_replays() -> None:
    """Their rounds and results are kept, and so are the replays of game nights."""
    now, replays = timezone.now(), Replay.objects.exclude(round__venue=Round.Venue.NIGHT)
    kept_for = timedelta(days=settings.MAZE_KEEP_REPLAYS_DAYS)
    delete_in_steps(replays.filter(round__finished__lt=now - kept_for))
    delete_in_steps(
        replays.filter(round__bots_only=True, round__finished__lt=now - KEEP_BOT_REPLAYS)
    )
    newest_first = replays.order_by("-round__finished").values_list("round__finished", flat=True)
    for newest_to_go in newest_first[settings.MAZE_MAX_REPLAYS : settings.MAZE_MAX_REPLAYS + 1]:
        delete_in_steps(replays.filter(round__finished__lte=newest_to_go))


def forget(player: Player) -> None:
    """The player's rounds and replays stay, for the others who ran."""
    Participant.objects.filter(player=player).update(is_player_deleted=True)
    Round.objects.filter(winning_player=player).update(winner=DELETED_NAME)
    HeatMark.objects.filter(player_id=player.pk).delete()
