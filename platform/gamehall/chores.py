"""Work that the server repeats in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from gamehall.database import OUTAGES
from gamehall.refusal import Unavailable

logger = logging.getLogger(__name__)


async def attempt(chore: Callable[[], Awaitable[object]]) -> None:
    """Do a chore whose failure must stop nothing else, because it will be done again."""
    try:
        await chore()
    except (Unavailable, *OUTAGES) as error:
        logger.debug("A chore waits for an outage to end: %s", error)
    except Exception:
        logger.exception("A chore failed")


async def repeat(chore: Callable[[], Awaitable[object]], every_s: float) -> None:
    while True:
        await attempt(chore)
        await asyncio.sleep(every_s)
