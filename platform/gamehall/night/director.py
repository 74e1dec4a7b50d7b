"""Once a second: ends the stages that are over, and sends every night's latest bulletin.

Every node does this. The database lets only one of them settle a stage.
"""

from functools import partial

from django.utils import timezone

from gamehall.database import in_database
from gamehall.night.bulletin import LiveMarks
from gamehall.night.feed import night_feed
from gamehall.night.models import NightStage
from gamehall.night.programme import settle
from gamehall.night.runs import as_run, running_stages, stage_kinds
from gamehall.periodic import attempt


async def direct_nights() -> None:
    live: LiveMarks = {}
    playable = running_stages().filter(game__in=stage_kinds()).select_related("night")
    for stage in await in_database(lambda: list(playable)):
        await attempt(partial(_direct, stage, live))
    night_feed.live_marks = live
    await night_feed.refresh_all()


async def _direct(stage: NightStage, live: LiveMarks) -> None:
    kind, run = stage_kinds()[stage.game], as_run(stage)
    progress = await kind.progress(run)
    live[stage.pk] = progress.marks
    is_over = progress.finished or timezone.now() >= run.ends_at
    if is_over and await in_database(settle, stage, await kind.result(run)):
        await kind.close(run)
