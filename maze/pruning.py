"""Deletes what has grown old, and what names a player who is deleted."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.night.runs import find_run
from maze.models import Heat, HeatMark, PrivateRoom, Replay, Round
from maze.rules.members import ANONYMOUS

KEEP_BOT_REPLAYS = timedelta(hours=1)
"""Long enough for a spectator, and too short to push people's replays past the limit."""


def prune() -> None:
    _prune_replays()
    unused_since = timezone.now() - timedelta(days=settings.MAZE_KEEP_ROOMS_DAYS)
    PrivateRoom.objects.filter(last_opened__lt=unused_since).delete()
    # A stage's clock stands still while the server is down, so an old stage may still be running.
    old_heats = Heat.objects.filter(created__lt=timezone.now() - timedelta(days=1))
    for stage in set(old_heats.values_list("stage", flat=True)):
        if find_run(stage) is None:
            old_heats.filter(stage=stage).delete()


def _prune_replays() -> None:
    """Their rounds and results are kept."""
    now, replays = timezone.now(), Replay.objects.all()
    kept_for = timedelta(days=settings.MAZE_KEEP_REPLAYS_DAYS)
    replays.filter(round__finished__lt=now - kept_for).delete()
    replays.filter(round__bots_only=True, round__finished__lt=now - KEEP_BOT_REPLAYS).delete()
    newest_first = replays.order_by("-round__finished").values_list("round__finished", flat=True)
    for newest_to_go in newest_first[settings.MAZE_MAX_REPLAYS : settings.MAZE_MAX_REPLAYS + 1]:
        replays.filter(round__finished__lte=newest_to_go).delete()


def forget(player: Player) -> None:
    """A replay holds the names of all who ran, so it goes with any of them."""
    Replay.objects.filter(round__participants__player=player).delete()
    Round.objects.filter(winning_player=player).update(winner=ANONYMOUS)
    HeatMark.objects.filter(player_id=player.pk).delete()
