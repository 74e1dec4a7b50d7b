"""What every node does for the nights once a second."""

from functools import partial

from django.utils import timezone

from gamehall.database import in_database
from gamehall.night import clock
from gamehall.night.bulletins.bulletin import LiveMarks
from gamehall.night.bulletins.feeds import FEEDS
from gamehall.night.changes.stages import store_placings
from gamehall.night.models import NightStage
from gamehall.night.runs import as_run, running_stages, stage_kinds
from gamehall.periodic import attempt


async def check_stages() -> None:
    """End the stages that are over, and send every night's latest bulletin."""
    live: LiveMarks = {}
    playable = running_stages().filter(game__in=stage_kinds()).select_related("night")
    for stage in await in_database(lambda: list(playable)):
        await attempt(partial(_check, stage, live))
    for feed in FEEDS:
        feed.live_marks = live
        await feed.refresh_all()


async def keep_clocks() -> None:
    """Apart from `check_stages`, which a slow game can hold up for longer than a clock may wait."""
    await in_database(_stamp_clocks)


async def _check(stage: NightStage, live: LiveMarks) -> None:
    kind, run = stage_kinds()[stage.game].variant(stage.settings), await in_database(as_run, stage)
    is_time_up = timezone.now() >= run.ends_at
    progress = await kind.progress(run)
    live[stage.pk] = progress.marks
    # The database lets only one node store the placings, and that one closes the stage.
    if (is_time_up or progress.finished) and await in_database(
        store_placings, stage, await kind.result(run)
    ):
        await kind.close(run)


def _stamp_clocks() -> None:
    for stage in running_stages():
        clock.stamp(stage)
