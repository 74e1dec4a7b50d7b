"""Static files and Django, behind the limits that Django lacks."""

import asyncio
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from servestatic import ServeStaticASGI

from gamehall.server.intake import MAX_BODY_BYTES
from gamehall.server.runtime import runtime
from gamehall.web import AsgiApp, Message, Receive, Scope, Send, send_answer

MAX_VIEWS_AT_ONCE = 256
"""Each takes a thread. Further requests wait their turn."""


class _TooLarge(Exception):
    pass


def with_static_files(app: AsgiApp) -> AsgiApp:
    # Browsers revalidate by ETag, so that an upgrade never mixes old and new modules.
    files: Any = ServeStaticASGI(app, max_age=0, autorefresh=settings.DEBUG)
    searchers: Any = finders.get_finders()
    for storage in reversed([each for finder in searchers for each in finder.storages.values()]):
        files.add_files(storage.location, prefix=settings.STATIC_URL)
    served: AsgiApp = files
    return served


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
