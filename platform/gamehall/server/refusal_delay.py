"""Slows a loop that ignores its refusals.

It asks again as soon as it has an answer, and refusing it at full speed takes half of a core.
"""

import asyncio
from collections.abc import Awaitable

from django.conf import settings

from gamehall.web import Message, Send
from gamehall.web.refusals import RETRY_AFTER_S


def send_delaying_refusals(send: Send, message: Message) -> Awaitable[None]:
    """`send`, with a pause before an answer that says to try again later."""
    return _send_later(send, message) if message.get("status") in RETRY_AFTER_S else send(message)


async def _send_later(send: Send, message: Message) -> None:
    await asyncio.sleep(settings.REFUSAL_PAUSE_S)
    await send(message)
