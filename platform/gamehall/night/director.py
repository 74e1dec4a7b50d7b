"""Once a second: ends the stages that are over, and tells every night's audience the news.

Every node does this. The database lets only one of them settle a stage.
"""

from functools import partial

from django.utils import timezone

from gamehall.chores import attempt
from gamehall.database import in_database
from gamehall.night.audience import audience
from gamehall.night.bulletin import LiveMarks
from gamehall.night.models import NightStage
from gamehall.night.programme import settle
from gamehall.night.runs import as_run, running_stages, stage_kinds


async def direct_nights() -> None:
    live: LiveMarks = {}
    playable = running_stages().filter(game__in=stage_kinds()).select_related("night")
    for stage in await in_database(lambda: list(playable)):
        await attempt(partial(_direct, stage, live))
    await audience.tell_news(live)


async def _direct(stage: NightStage, live: LiveMarks) -> None:
    kind, run = stage_kinds()[stage.game], as_run(stage)
    progress = await kind.progress(run)
    live[stage.pk] = progress.marks
    is_over = progress.finished or timezone.now() >= run.ends_at
    if is_over and await in_database(settle, stage, await kind.result(run)):
        await kind.close(run)
