"""Slows a loop that ignores its refusals.

It asks again as soon as it has an answer, and refusing it at full speed takes half of a core.
"""

import asyncio
from collections.abc import Awaitable

from gamehall.web import Message, Send

PAUSE_S = 0.025


def send_braked(send: Send, message: Message) -> Awaitable[None]:
    """`send`, with a pause before a 429."""
    return _send_later(send, message) if message.get("status") == 429 else send(message)


async def _send_later(send: Send, message: Message) -> None:
    await asyncio.sleep(PAUSE_S)
    await send(message)
