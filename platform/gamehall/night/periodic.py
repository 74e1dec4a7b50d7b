"""What every node does for the nights once a second."""

from functools import partial

from django.utils import timezone

from gamehall.database import in_database
from gamehall.events.live.feeds import EventFeed
from gamehall.live import rooms
from gamehall.live.changes import Change
from gamehall.night import clock
from gamehall.night.course import store_placings
from gamehall.night.models import NightStage
from gamehall.night.reports.report import live_marks
from gamehall.night.runs import as_run, running_stages, stage_kinds
from gamehall.periodic import attempt


async def check_stages() -> None:
    """End the stages that are over, and show the others' clocks and marks on this node's pages."""
    playable = running_stages().filter(game__in=stage_kinds()).select_related("night")
    stages = await in_database(lambda: list(playable))
    for over in live_marks.keys() - {stage.pk for stage in stages}:
        del live_marks[over]
    for stage in stages:
        await attempt(partial(_check, stage))
        rooms.changes.deliver(Change(EventFeed.table, stage.night_id))


async def keep_clocks() -> None:
    """Apart from `check_stages`, which a slow game can hold up for longer than a clock may wait."""
    await in_database(_note_heartbeats)


async def _check(stage: NightStage) -> None:
    kind, run = stage_kinds()[stage.game].variant(stage.settings), await in_database(as_run, stage)
    is_time_up = timezone.now() >= run.ends_at
    progress = await kind.progress(run)
    live_marks[stage.pk] = progress.marks
    # The database lets only one node store the placings, and that one closes the stage.
    if (is_time_up or progress.finished) and await in_database(
        store_placings, stage, await kind.result(run)
    ):
        await kind.close(run)


def _note_heartbeats() -> None:
    for stage in running_stages():
        clock.note_heartbeat(stage)
