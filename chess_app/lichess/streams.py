"""Answers that stay open and bring JSON, a line at a time. To the hall, each is a socket."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from typing import Any, Self

import msgspec
from django.conf import settings

from chess_app.lichess.exchange import Exchange, Invalid
from gamehall.access.credentials import Credentials
from gamehall.access.revocation import connections
from gamehall.limits import RateLimit
from gamehall.live import Frame, Peer
from gamehall.refusal import Refused, Unavailable
from gamehall.sockets import Feed
from gamehall.sockets.limiter import socket_limiter
from gamehall.web.node import this_node

NDJSON = "application/x-ndjson"
KEEP_ALIVE_S = 5
MAX_FRAMES_WAITING = 16
"""A frame outdates those before it, so the oldest can go."""
MAX_OPEN_FOR_A_PLAYER = 50
"""On one node. Twice what a program needs for all the games that it may have running."""
NEW_STREAMS = RateLimit("streams", per_minute=600)

_open: set["Stream"] = set()


class Stream(Peer):
    """A context. It ends when the client leaves, its key is revoked or the server stops.

    The answer begins with the first line or frame, so until then the request can be refused.
    """

    def __init__(self, exchange: Exchange) -> None:
        self.id = secrets.token_urlsafe(15)
        self.player_id = exchange.player.pk
        self._exchange = exchange
        self._waiting: deque[Frame] = deque(maxlen=MAX_FRAMES_WAITING)
        self._woken = asyncio.Event()
        self._is_closed = False
        self._keep_alive_at = 0.0
        self._cleanup = ExitStack()

    async def __aenter__(self) -> Self:
        caller = self._exchange.caller
        await NEW_STREAMS.spend(caller)
        if this_node.stopping:
            raise Unavailable
        if sum(each.player_id == self.player_id for each in _open) >= MAX_OPEN_FOR_A_PLAYER:
            raise Invalid(f"A player may have {MAX_OPEN_FOR_A_PLAYER} streams.", "tooManyRequests")
        if not socket_limiter.has_room(caller.address):
            raise Invalid("Too many streams and sockets are open.", "tooManyRequests")
        _open.add(self)
        self._cleanup.callback(_open.remove, self)
        socket_limiter.add(self, caller.address)
        self._cleanup.callback(socket_limiter.remove, self)
        connections.watch(Credentials.of(self._exchange.ticket), self._revoke)
        self._cleanup.callback(connections.unwatch, self._revoke)
        self._cleanup.callback(asyncio.create_task(self._close_when_client_leaves()).cancel)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._cleanup.close()
        if self._exchange.is_answered:
            await self._exchange.send({"type": "http.response.body"})

    async def frames(self, feed: Feed, key: int) -> AsyncIterator[Any]:
        """The row's frames, decoded. While there is none, the client gets empty lines."""
        self._cleanup.callback(feed.unfollow, key, self)
        await feed.follow(key, self, settings.LANGUAGE_CODE)
        if not self._exchange.is_answered:
            await self._write(b"\n")
        while not self._is_closed:
            if self._waiting:
                yield msgspec.json.decode(str(self._waiting.popleft()))
            else:
                await self._wait()

    async def write(self, event: object) -> None:
        await self._write(msgspec.json.encode(event) + b"\n")

    def send(self, frame: Frame) -> None:
        self._waiting.append(frame)
        self._woken.set()

    def send_latest(self, frame: Frame) -> bool:
        self.send(frame)
        return True

    def close(self, code: str, message: str, *, final: bool = False) -> None:
        """The protocol has no way to give the reason. The client's next request is told it."""
        self._is_closed = True
        self._woken.set()

    async def _wait(self) -> None:
        self._woken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._keep_alive_at):
                await self._woken.wait()
                return
        await self._write(b"\n")

    async def _write(self, line: bytes) -> None:
        if not self._exchange.is_answered:
            # nginx would otherwise hold lines back until it has a buffer full of them.
            await self._exchange.begin(200, {"content-type": NDJSON, "x-accel-buffering": "no"})
        self._keep_alive_at = asyncio.get_running_loop().time() + KEEP_ALIVE_S
        await self._exchange.send({"type": "http.response.body", "body": line, "more_body": True})

    async def _close_when_client_leaves(self) -> None:
        while (await self._exchange.receive())["type"] != "http.disconnect":
            pass
        self.close("gone", "The connection is closed.")

    def _revoke(self, reason: Refused) -> None:
        self.close(reason.code, reason.message)
