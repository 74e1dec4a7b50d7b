"""Django, behind the limits that it lacks."""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack

from asgiref.sync import ThreadSensitiveContext
from django.conf import settings

from gamehall.server.pacing import Pacer
from gamehall.server.runtime import runtime
from gamehall.server.view_threads import ViewThread
from gamehall.web import AsgiApp, Message, Receive, Scope, Send, header, send_answer

MAX_FORM_BYTES = 1024 * 1024
"""URL-encoded. Decoding a form takes up to 80 times its size in memory."""
TOO_LARGE = b"A request may hold 4 MiB, and a URL-encoded form 1 MiB."


class _TooLarge(Exception):
    pass


class GuardedDjango:
    """Bounds a request's body, and how many views run at once. Further requests wait their turn."""

    def __init__(self, django: AsgiApp) -> None:
        self._django = django
        self._views = asyncio.Semaphore(settings.MAX_VIEWS_AT_ONCE)
        self._pacer = Pacer()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = asyncio.current_task()
        assert request is not None
        is_form = "urlencoded" in header(scope, b"content-type").lower()
        limit_bytes = MAX_FORM_BYTES if is_form else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        received_bytes = 0
        held, thread = ExitStack(), ViewThread()

        async def receive_within_limits() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes > limit_bytes:
                raise _TooLarge
            # A request takes its turn once it is whole, so that slow ones hold nobody up.
            if message["type"] == "http.request" and not message.get("more_body"):
                scope["headers"] = _headers_for_django(scope["headers"], received_bytes)
                runtime.requests.add(request)
                await self._views.acquire()
                held.callback(self._views.release)
                held.callback((await self._pacer.take_turn()).cancel)
            return message

        def send_and_make_way(message: Message) -> Awaitable[None]:
            # The view has answered. A stream or a slow reader may take any time from here on.
            held.close()
            if message.get("more_body"):
                thread.give_back()
            return send(message)

        try:
            with held:
                async with ThreadSensitiveContext(executor=thread):
                    await self._django(scope, receive_within_limits, send_and_make_way)
        except _TooLarge:
            await send_answer(send, 413, b"text/plain", TOO_LARGE)
        finally:
            thread.give_back()
            runtime.requests.discard(request)


def _headers_for_django(
    headers: list[tuple[bytes, bytes]], body_bytes: int
) -> list[tuple[bytes, bytes]]:
    """Django reads no upload that lacks a length, as a chunked one does, and one Cookie line."""
    cookies = b"; ".join(value for name, value in headers if name == b"cookie")
    others = [each for each in headers if each[0] not in (b"cookie", b"content-length")]
    return [*others, (b"cookie", cookies), (b"content-length", b"%d" % body_bytes)]
