"""Serves HTTP on Daphne, and gives it the start-up, shutdown and limits that it lacks.

A connection that becomes a websocket is handed to uvicorn's protocol. Daphne's own costs more,
and buffers without bound for a client that doesn't read.

The classes here reach into Daphne's and Twisted's. pyproject.toml therefore bounds their versions.
tests/server tests what they do.
"""

from gamehall.server.reactor import loop  # isort: skip

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server, reactor
from django.conf import settings
from twisted.web import http

from gamehall.server.lifecycle import LAST_ANSWERS_S, hall_running
from gamehall.server.listening import Listening
from gamehall.server.on_uvicorn import AdoptedSockets
from gamehall.server.request_target import split_target
from gamehall.server.slow_requests import MAX_HEAD_BYTES, slow_request_guard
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

    def process(self) -> None:
        if (self.getHeader(b"upgrade") or b"").lower() == b"websocket":
            self._hand_over()
        else:
            super().process()

    def _hand_over(self) -> None:
        lines = [b"%s %s %s" % (self.method, self.uri, self.clientproto)]
        for name, values in self.requestHeaders.getAllRawHeaders():
            lines += [b"%s: %s" % (name.lower(), value) for value in values]
        transport = self.transport
        # The answer to a pipelined request may still be in Twisted's buffer.
        transport.doWrite()
        # Twisted forgets the connection at once, and later closes a socket that is empty by then.
        transport.abortConnection()
        connection = socket.socket(fileno=transport.getHandle().detach())
        self.server.sockets.adopt(connection, b"\r\n".join(lines) + b"\r\n\r\n")

    def handle_reply(self, message: Message) -> None:
        # Daphne answers HEAD without the first piece of a body, but with all the others.
        super().handle_reply({**message, "body": b""} if self.method == b"HEAD" else message)

    def handle_exception(self, exception: BaseException) -> None:
        # Daphne would try to begin a second answer, and leave a download hanging.
        if not self._response_started:
            super().handle_exception(exception)
        elif not self.finished:
            self.transport.abortConnection()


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
    def __init__(self, app: Any) -> None:
        # Daphne insists on an endpoint, but ours is a socket that is already bound.
        super().__init__(app, endpoints=["unused"], signal_handlers=False)
        self.endpoints: list[str] = []
        self.sockets = AdoptedSockets(app)
        self._is_checking = True

    def protocol_connected(self, request: Request) -> None:
        super().protocol_connected(request)
        if not self._is_checking:
            self._is_checking = True
            reactor.callLater(1, self.application_checker)

    def application_checker(self) -> None:
        """Daphne's own repeats itself every second, also with no request to look after."""
        self._is_checking = bool(self.connections)
        if self._is_checking:
            super().application_checker()

    def timeout_checker(self) -> None:
        """Daphne is given no time-outs, and would wake every two seconds to check them."""

    def create_application(self, request: Request, scope: Scope) -> Any:
        queue = super().create_application(request, scope)
        task = self.connections[request]["application_instance"]
        task.add_done_callback(partial(self._forget, request))
        return queue

    def _forget(self, request: Request, task: asyncio.Task[None]) -> None:
        """Daphne would keep it for up to a second, and every collection would walk thousands."""
        if request.finished and not task.cancelled() and task.exception() is None:
            self.connections.pop(request, None)

    async def accept_on(self, listener: socket.socket) -> None:
        self._listener = listener
        self._port = reactor.adoptStreamPort(listener.fileno(), listener.family, Factory(self))

    async def stop_accepting(self) -> None:
        # Twisted listens on a copy of the socket, which it closes on a later turn of the loop.
        if closed := self._port.stopListening():
            await closed.asFuture(loop)
        self._listener.close()

    async def finish_requests(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_ANSWERS_S):
                while any(map(self._is_answering, self.connections)):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        # Twisted writes an answer on a later turn of the event loop.
        await asyncio.sleep(0.01)

    def _is_answering(self, protocol: Any) -> bool:
        return "disconnected" not in self.connections[protocol]


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    server = HallServer(app)

    async def live() -> None:
        async def close() -> None:
            await server.stop_accepting()
            server.sockets.close()
            await server.finish_requests()

        async with hall_running(close) as told_to_stop:
            await Listening(server).begin(listener)
            on_ready()
            await told_to_stop.wait()

    running = loop.create_task(live())
    running.add_done_callback(lambda _: server.stop())
    server.run()
    running.result()
