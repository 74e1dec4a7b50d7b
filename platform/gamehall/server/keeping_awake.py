"""Keeps a laptop from going to sleep under its players."""

import asyncio
import time

from wakepy import keep

from gamehall.activity import to_whole_second
from gamehall.database import OUTAGES
from gamehall.pages.lobby import count_players
from gamehall.web.node import this_node

LOOK_EVERY_S = 20
"""The shortest that a computer can be set to wait before it sleeps is a minute."""
DEVICE_COUNTS_FOR_S = 600
"""Someone who writes a bot or solves a puzzle is in no game, and sends few requests."""


async def keep_awake_while_in_use() -> None:
    while True:
        await _wait_until(in_use=True)
        # A computer that offers no way to be kept awake is, as a rule, one that never sleeps.
        with keep.running(on_fail="pass"):
            await _wait_until(in_use=False)


async def _wait_until(*, in_use: bool) -> None:
    while await _is_in_use() != in_use:  # noqa: ASYNC110
        await asyncio.sleep(to_whole_second(LOOK_EVERY_S))


async def _is_in_use() -> bool:
    since_s = time.monotonic() - DEVICE_COUNTS_FOR_S
    if any(asked_s > since_s for asked_s in this_node.reached_at.values()):
        return True
    try:
        return any((await count_players()).values())
    except OUTAGES:
        return True
