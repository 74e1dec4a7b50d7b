"""HTTP answers that stay open and bring JSON, a line at a time. To the hall, each is a socket."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, suppress
from contextvars import Context
from typing import Any

import msgspec
from django.conf import settings
from django.http import HttpRequest, StreamingHttpResponse

from gamehall.access.credentials import Credentials
from gamehall.access.focus import Target
from gamehall.access.revocation import connections
from gamehall.database import OUTAGES
from gamehall.identity.players import key_of
from gamehall.identity.tickets import Ticket, caller_with
from gamehall.limits import RateLimit
from gamehall.live import Frame, Peer
from gamehall.refusal import Refused, Unavailable
from gamehall.sockets.feeds import Feed
from gamehall.sockets.limiter import socket_limiter
from gamehall.web.node import this_node

logger = logging.getLogger(__name__)

KEEP_ALIVE_S = 5
UNREAD_S = 20
"""A stream ends when its client has taken no line for this long."""
MAX_FRAMES_WAITING = 16
"""A frame outdates those before it, so the oldest can go."""
MAX_OPEN_FOR_A_PLAYER = 50
"""On one node. Twice what a chess program needs for all the games that it may have running."""
NEW_STREAMS = RateLimit("streams", per_minute=600)

Producer = Callable[["Stream"], Awaitable[None]]


async def stream_response(request: HttpRequest, produce: Producer) -> StreamingHttpResponse:
    """The NDJSON answer to a request with a key: whatever `produce` writes, until it returns.

    Until its first line or frame, what `produce` raises is raised here, and so refuses the request.
    """
    key = key_of(request)
    assert key is not None and request.resolver_match is not None
    ticket, address = Ticket.of(key.player, key_id=key.pk), request.META["REMOTE_ADDR"]
    await NEW_STREAMS.spend(caller_with(ticket, address))
    if this_node.stopping:
        raise Unavailable
    if not socket_limiter.has_room(address):
        raise Refused("tooManyRequests", "You have too many connections open. Close some.")
    stream = Stream(ticket, address, produce, Target.of_view(request.path, request.resolver_match))
    await stream.has_begun
    # nginx would otherwise hold lines back until it has a buffer full of them.
    headers = {"X-Accel-Buffering": "no"}
    return StreamingHttpResponse(stream.lines(), "application/x-ndjson", headers=headers)


class Stream(Peer):
    """Closes when the client leaves or stops reading, its key is revoked, or the server stops.

    A focus that leaves out its route closes it too.

    The producer has a task of its own, so that it always ends in good order. Django cancels the
    request's task when the client leaves, and may then never read or close the response.
    """

    def __init__(
        self, ticket: Ticket, address: str, produce: Producer, target: Target | None = None
    ) -> None:
        self.id = secrets.token_urlsafe(15)
        self.ticket = ticket
        self.has_begun: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._frames: deque[Frame] = deque(maxlen=MAX_FRAMES_WAITING)
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()
        self._woken = asyncio.Event()
        self._is_closed = False
        self._written_at = self._read_at = time.monotonic()
        self._cleanup = ExitStack()
        # The limiter keeps the stream, and with it this task.
        self._producer = asyncio.create_task(self._run(produce), context=Context())
        socket_limiter.add(self, address)
        self._cleanup.callback(socket_limiter.remove, self)
        connections.watch(Credentials.of(ticket), self._end, target=target)
        self._cleanup.callback(connections.unwatch, self._end)

    def write(self, event: object) -> None:
        """Send one line of JSON."""
        self._put(msgspec.json.encode(event) + b"\n")

    async def frames(self, feed: Feed, key: int) -> AsyncIterator[Any]:
        """A row's frames, which must be JSON, decoded. They end when the stream closes.

        While there is none, the client gets empty lines.
        """
        self._cleanup.callback(feed.unfollow, key, self)
        await feed.follow(key, self, settings.LANGUAGE_CODE)
        if not self.has_begun.done():
            self._put(b"\n")
        while not self._is_closed:
            if self._frames:
                yield msgspec.json.decode(str(self._frames.popleft()))
            else:
                await self._wait()

    async def lines(self) -> AsyncIterator[bytes]:
        try:
            while line := await self._lines.get():
                self._read_at = time.monotonic()
                yield line
        finally:
            self._end()

    def send(self, frame: Frame) -> None:
        self._frames.append(frame)
        self._woken.set()

    def send_latest(self, frame: Frame) -> bool:
        self.send(frame)
        return True

    def close(self, code: str, message: str, *, final: bool = False) -> None:
        """A stream has no way to give the reason. The client's next request is told it."""
        self._end()

    async def _run(self, produce: Producer) -> None:
        try:
            with self._cleanup:
                owner = f"streams:{self.ticket.player_id}"
                socket_limiter.charge(self, owner, MAX_OPEN_FOR_A_PLAYER)
                await produce(self)
        except Exception as error:
            if not self.has_begun.done():
                self.has_begun.set_exception(error)
            elif not isinstance(error, (Refused, *OUTAGES)):
                logger.exception("A stream failed")
        self._put(b"")

    async def _wait(self) -> None:
        self._woken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._written_at + KEEP_ALIVE_S - time.monotonic()):
                await self._woken.wait()
                return
        self._put(b"\n")

    def _put(self, line: bytes) -> None:
        """No bytes end the answer."""
        self._lines.put_nowait(line)
        self._written_at = time.monotonic()
        if not self.has_begun.done():
            self.has_begun.set_result(None)
        if self.has_begun.cancelled() or self._written_at > self._read_at + UNREAD_S:
            self._end()

    def _end(self, reason: Refused | None = None) -> None:
        self._is_closed = True
        self._woken.set()
