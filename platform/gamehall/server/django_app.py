"""Django, behind the limits that it lacks."""

import asyncio

from gamehall.server.runtime import runtime
from gamehall.server.slow_requests import MAX_BODY_BYTES
from gamehall.web import AsgiApp, Message, Receive, Scope, Send, send_answer

MAX_VIEWS_AT_ONCE = 256
"""Each takes a thread. Further requests wait their turn."""


class _TooLarge(Exception):
    pass


class GuardedDjango:
    def __init__(self, django: AsgiApp) -> None:
        self._django = django
        self._threads = asyncio.Semaphore(MAX_VIEWS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = asyncio.current_task()
        assert request is not None
        received_bytes = 0

        async def receive_within_limits() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes > MAX_BODY_BYTES:
                raise _TooLarge
            # A request takes its turn once it is whole, so that slow ones hold nobody up.
            if message["type"] == "http.request" and not message.get("more_body"):
                await self._threads.acquire()
                runtime.requests.add(request)
            return message

        try:
            await self._django(scope, receive_within_limits, send)
        except _TooLarge:
            await send_answer(send, 413, b"text/plain", b"A request may hold 4 MiB.")
        finally:
            if request in runtime.requests:
                runtime.requests.remove(request)
                self._threads.release()
