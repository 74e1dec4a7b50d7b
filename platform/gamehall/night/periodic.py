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
from gamehall.night.runs import as_run, kind_of, running_stages
from gamehall.night.stages import Stage
from gamehall.periodic import attempt


async def check_stages() -> None:
    """End the stages that are over, and show the others' clocks and marks on this node's pages."""
    running = await in_database(lambda: list(running_stages().select_related("night")))
    stages = {stage: kind for stage in running if (kind := kind_of(stage))}
    for over in live_marks.keys() - {stage.pk for stage in stages}:
        del live_marks[over]
    for stage, kind in stages.items():
        await attempt(partial(_check, stage, kind))
        rooms.changes.deliver(Change(EventFeed.table, stage.night_id))


async def keep_clocks() -> None:
    """Apart from `check_stages`, which a slow game can hold up for longer than a clock may wait."""
    await in_database(_note_heartbeats)


async def _check(stage: NightStage, kind: Stage) -> None:
    run = await in_database(as_run, stage)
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
