"""Serves on Daphne, and gives it the start-up, shutdown and limits that it lacks.

The classes here reach into Daphne's and Twisted's. pyproject.toml therefore bounds their versions,
and tests/server/test_internals.py fails when a name that they rely on is gone.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server, reactor, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web import http

from gamehall.periodic import Periodic
from gamehall.server.lifecycle import LAST_ANSWERS_S, hall_running
from gamehall.server.request_target import split_target
from gamehall.server.slow_requests import MAX_HEAD_BYTES, slow_request_guard
from gamehall.sockets import direct_write
from gamehall.sockets.peer import MAX_UNREAD_CHARS
from gamehall.web import Message, Scope
from gamehall.web.node import this_node

# Twisted has few annotations, which strict mypy would hold against every call.
HTTPChannel: Any = http.HTTPChannel
HTTPFactory: Any = http.HTTPFactory


class Request(WebRequest):  # type: ignore[misc]
    def __init__(self, channel: Any, *args: Any) -> None:
        # Twisted would parse a form only to throw it away, and answer a mislabelled one itself.
        super().__init__(channel, *args, parsePOSTFormSubmission=False)
        slow_request_guard.begin(channel, channel.transport.abortConnection)

    def handleContentChunk(self, data: bytes) -> None:
        # Daphne stores a whole body first. This much is enough for the application to refuse it.
        if self.content.tell() <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.content.write(data)

    def requestReceived(self, method: bytes, target: bytes, version: bytes) -> None:
        slow_request_guard.end(self.channel)
        host, target = split_target(target)
        if host is not None:
            self.requestHeaders.setRawHeaders(b"host", [host])
        # Twisted misses the `close` in `Connection: close, TE`. And in a shutdown, a busy proxy
        # would keep its connection in use until the process ends.
        options = b",".join(self.requestHeaders.getRawHeaders(b"connection", [])).lower()
        if b"close" in map(bytes.strip, options.split(b",")) or this_node.stopping:
            self.channel.persistent = False
            self.setHeader(b"connection", b"close")
        super().requestReceived(method, target, version)

    def handle_reply(self, message: Message) -> None:
        # Daphne answers HEAD without the first piece of a body, but with all the others.
        super().handle_reply({**message, "body": b""} if self.method == b"HEAD" else message)


class Channel(HTTPChannel):  # type: ignore[misc]
    """One HTTP connection."""

    requestFactory = Request
    totalHeadersSize = MAX_LENGTH = MAX_HEAD_BYTES

    def connectionMade(self) -> None:
        super().connectionMade()
        slow_request_guard.begin(self, self.transport.abortConnection)

    def dataReceived(self, data: bytes) -> None:
        # A `Request` is made only once its first line is whole.
        if not self.requests:
            slow_request_guard.begin(self, self.transport.abortConnection)
        super().dataReceived(data)

    def connectionLost(self, reason: object) -> None:
        slow_request_guard.end(self)
        super().connectionLost(reason)

    def lineLengthExceeded(self, line: bytes) -> None:
        # Twisted would close the connection without an answer.
        self.transport.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        self.loseConnection()


class Factory(HTTPFactory):  # type: ignore[misc]
    protocol = Channel

    def __init__(self, server: Server) -> None:
        super().__init__()
        self.server = server

    def log(self, request: Request) -> None:
        """Twisted would format a line of an access log that nobody keeps."""


class HallServer(Server):  # type: ignore[misc]
    def create_application(self, protocol: Any, scope: Scope) -> Any:
        if scope["type"] == "websocket":
            scope["extensions"] = {direct_write.EXTENSION: partial(_write_now, protocol)}
        return super().create_application(protocol, scope)

    async def finish_requests(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_ANSWERS_S):
                while any(map(self._is_answering, self.connections)):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        # Twisted writes an answer on a later turn of the event loop.
        await asyncio.sleep(0.01)

    def _is_answering(self, protocol: Any) -> bool:
        return isinstance(protocol, Request) and "disconnected" not in self.connections[protocol]


def _unsent_bytes(transport: Any) -> int:
    """Twisted has no public way to ask this."""
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


def _write_now(protocol: WebSocketProtocol, frame: bytes) -> bool:
    transport = protocol.transport
    if protocol.state != protocol.STATE_OPEN or not transport.connected or _unsent_bytes(transport):
        return False
    # Twisted's `write` only buffers, and then has the event loop watch the socket for each frame.
    sent = transport.writeSomeData(frame)
    if isinstance(sent, Exception):
        return False
    transport.write(frame[sent:])
    return True


async def drop_clogged_sockets(server: Server) -> None:
    """Daphne would buffer for ever for a client that answers pings blindly and never reads."""
    for protocol in list(server.connections):
        transport = protocol.transport if isinstance(protocol, WebSocketProtocol) else None
        if transport and _unsent_bytes(transport) > MAX_UNREAD_CHARS:
            transport.abortConnection()


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Daphne insists on an endpoint, but ours is a socket that is already bound.
    server = HallServer(app, endpoints=["unused"], signal_handlers=False)
    server.endpoints = []

    async def live() -> None:
        async def close() -> None:
            port.stopListening()
            listener.close()
            await server.finish_requests()

        async with hall_running(close) as told_to_stop:
            port = reactor.adoptStreamPort(listener.fileno(), listener.family, Factory(server))
            on_ready()
            sweeping = Periodic(partial(drop_clogged_sockets, server), every_s=1).start()
            await told_to_stop.wait()
            sweeping.cancel()

    running = twisted_loop.create_task(live())
    running.add_done_callback(lambda _: server.stop())
    server.run()
    running.result()
