"""A stream's producer ends in good order, whatever becomes of its reader."""

import asyncio
from unittest.mock import Mock

import pytest

from gamehall.identity.tickets import Ticket
from gamehall.refusal import Refused
from gamehall.sockets import Feed, Stream, streams
from gamehall.sockets.limiter import socket_limiter


class Quiet(Feed):
    table = "quiet"

    def read(self, key):
        return '"hello"'


class Echo:
    def __init__(self):
        self.has_ended = asyncio.Event()
        self.stream = Stream(Ticket(1, "Ada"), "192.0.2.1", self._produce)

    async def _produce(self, stream):
        async for frame in stream.frames(Quiet(), 1):
            stream.write(frame)
        self.has_ended.set()


@pytest.fixture(autouse=True)
def _no_socket_is_left():
    before = len(socket_limiter)
    yield
    assert len(socket_limiter) == before


async def test_it_ends_when_its_reader_leaves():
    echo = Echo()
    lines = echo.stream.lines()
    assert [await anext(lines), await anext(lines)] == [b"\n", b'"hello"\n']
    await lines.aclose()
    await echo.has_ended.wait()


async def test_it_ends_when_its_view_is_cancelled():
    echo = Echo()
    echo.stream.has_begun.cancel()
    await echo.has_ended.wait()


async def test_it_ends_when_nobody_reads(monkeypatch):
    clock = Mock(**{"monotonic.return_value": 0})
    monkeypatch.setattr(streams, "time", clock)
    echo = Echo()
    await echo.stream.has_begun
    assert not echo.has_ended.is_set()
    clock.monotonic.return_value = streams.UNREAD_S + 1
    echo.stream.send('"again"')
    await echo.has_ended.wait()


async def test_a_refusal_before_the_first_line_is_the_views():
    async def refuse(stream):
        raise Refused("no", "Not now.")

    with pytest.raises(Refused, match="Not now"):
        await Stream(Ticket(1, "Ada"), "192.0.2.1", refuse).has_begun
