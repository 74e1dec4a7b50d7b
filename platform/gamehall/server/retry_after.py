"""What every 429 and 503 gets, from a view or a mount: `Retry-After`, and a pause before it goes.

A loop that ignores its refusals asks again as soon as it has an answer, and refusing it at full
speed takes half of a core.
"""

# Else the annotations of `send_watched` would be worked out anew for every request.
from __future__ import annotations

import asyncio
from collections.abc import Awaitable

from django.conf import settings

from gamehall.web import AsgiApp, Message, Receive, Scope, Send
from gamehall.web.refusals import UNAVAILABLE_LINE, logger

RETRY_AFTER_S = {429: 60, 503: 5}
"""By status, for an answer that does not know better."""


def with_retry_after(app: AsgiApp, *, logs_503: bool = True) -> AsgiApp:
    # Neither function is a coroutine, which would cost the dogs API a few percent.
    def call(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        status = 0

        def send_watched(message: Message) -> Awaitable[None]:
            nonlocal status
            if status == 503 and logs_503:
                logger.warning(UNAVAILABLE_LINE, scope["path"], message.get("body", b""))
            status = message.get("status", 0)
            return _send_later(send, message) if status in RETRY_AFTER_S else send(message)

        return app(scope, receive, send_watched)

    return call


async def _send_later(send: Send, start: Message) -> None:
    headers = start.get("headers", [])
    if all(name.lower() != b"retry-after" for name, _ in headers):
        start["headers"] = [*headers, (b"retry-after", b"%d" % RETRY_AFTER_S[start["status"]])]
    await asyncio.sleep(settings.REFUSAL_PAUSE_S)
    await send(start)
