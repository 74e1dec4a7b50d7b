"""Keeps hall time going while any clock runs, and ends the games of players who are out of it."""

import asyncio
import logging

from chess_app import hall_time
from chess_app.models import Game
from chess_app.rules.hall_time import BEAT_MS
from chess_app.tables import Table
from gamehall.database import OUTAGES, in_database

FLAGS_PER_BEAT = 100

logger = logging.getLogger(__name__)


async def keep_time() -> None:
    while True:
        try:
            await in_database(beat)
        except OUTAGES as error:
            logger.warning("Chess clocks stand still: %s", error)
        except Exception:
            logger.exception("The chess timekeeper failed")
        await asyncio.sleep(BEAT_MS / 1000)


def beat() -> None:
    if Game.objects.filter(flag_at_ms__gte=0).exists():
        for game in Game.objects.filter(flag_at_ms__lte=hall_time.stamp())[:FLAGS_PER_BEAT]:
            Table(game).settle()
