"""Serves on uvicorn, with httptools. Its websockets serve Daphne too.

The classes here reach into uvicorn's, which are no public API. pyproject.toml therefore bounds its
version. tests/server tests what they do.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from itertools import chain
from typing import Any

import httptools
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState

from gamehall.live import Frame
from gamehall.periodic import Periodic
from gamehall.server import event_loop
from gamehall.server.lifecycle import LAST_ANSWERS_S, hall_running
from gamehall.server.listening import Listening
from gamehall.server.on_websockets import Parser, from_wire, to_wire
from gamehall.server.request_target import split_target
from gamehall.server.slow_requests import MAX_HEAD_BYTES, slow_request_guard
from gamehall.sockets.extensions import READ_NOW, WRITE_NOW, ReadNow


class HttpProtocol(HttpToolsProtocol):
    """Adds limits on a request that is arriving, and the framings that uvicorn gets wrong."""

    _buffered_bytes = 0
    """What has come since the parser last ended a head or handed over some of a body."""
    _whole_scope: object = None
    """The scope of the request that the latest data completed, if it completed one."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        slow_request_guard.begin(self, transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        slow_request_guard.end(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._whole_scope = None
        self._buffered_bytes += len(data)
        try:
            self._parse(data)
        except httptools.HttpParserError:
            return self.send_400_response("The request is malformed, or its head is too large.")
        # Nearly every request comes in one piece, and so costs the guard nothing.
        if self.scope is None or self.scope is not self._whole_scope:
            slow_request_guard.begin(self, self.transport.abort)
        return None

    def _parse(self, data: bytes) -> None:
        while data:
            try:
                self.parser.feed_data(data)
                break
            except httptools.HttpParserUpgrade as upgrade:
                if self._should_upgrade():
                    return self.handle_websocket_upgrade()
                # httptools skips the body of a request that offers any upgrade, such as Java's
                # `Upgrade: h2c`. A new parser reads the request again, without the offer.
                data = self._head_without_upgrade() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
        # The parser would store an endless header. The margin is for line ends, which don't count.
        if self._buffered_bytes > 2 * MAX_HEAD_BYTES:
            raise httptools.HttpParserError
        return None

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join(lines) + b"\r\n\r\n"

    def _head_bytes(self) -> int:
        """Without line ends, as Twisted counts."""
        request_line = len(self.parser.get_method()) + len(self.url) + len("  HTTP/1.1")
        return request_line + sum(map(len, chain(*self.headers))) + len(": ") * len(self.headers)

    def on_headers_complete(self) -> None:
        self._buffered_bytes = 0
        # CONNECT always counts as an upgrade, so it would be read again for ever.
        if self._head_bytes() > MAX_HEAD_BYTES or self.parser.get_method() == b"CONNECT":
            raise httptools.HttpParserError
        if not self.url.startswith(b"/"):
            host, self.url = split_target(self.url)
            if host is not None:
                self.headers[:] = [(b"host", host), *(h for h in self.headers if h[0] != b"host")]
        if self.expect_100_continue and self.parser.get_http_version() == "1.0":
            self.expect_100_continue = False
        # `_parse` deals with an upgrade once the parser has stopped.
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            # uvicorn would add a chunked body's trailers to the headers, past a proxy's checks.
            self.headers = []
        elif self._should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._buffered_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._whole_scope = self.scope
        slow_request_guard.end(self)
        if not self.parser.should_upgrade():
            super().on_message_complete()


class SocketProtocol(WebSocketsSansIOProtocol):
    """The websockets of both servers, with the extensions of `gamehall.sockets.extensions`."""

    conn: Parser

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # This parser offers no compression, which `from_wire` and `to_wire` would not understand.
        self.conn = Parser(max_size=self.config.ws_max_size, logger=self.logger)
        self._read_now: ReadNow | None = None

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[READ_NOW], extensions[WRITE_NOW] = self._set_read_now, self._write_now
        await super().run_asgi()
        self._read_now = None
        if self.transport.get_write_buffer_size():
            # Closing waits for the buffer to empty, which it never does if the client won't read.
            self.loop.call_later(LAST_ANSWERS_S, self.transport.abort)

    def _set_read_now(self, read_now: ReadNow) -> None:
        self._read_now = read_now

    def _write_now(self, frame: Frame) -> bool:
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(to_wire(frame))
        return True

    def data_received(self, data: bytes) -> None:
        # A message must not pass one that is still in the parser or in the queue.
        if self._read_now and self.conn.is_between_messages() and self.queue.empty():
            while (found := from_wire(data)) and self._read_now(found[0]):
                data = found[1]
                if not data:
                    return
        super().data_received(data)


class AdoptedSocket(SocketProtocol):
    """A websocket whose first request another server has read."""

    def __init__(self, config: uvicorn.Config, state: ServerState, head: bytes) -> None:
        super().__init__(config, state, app_state={})
        self._head = head

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.data_received(self._head)


class AdoptedSockets:
    def __init__(self, app: Any) -> None:
        self._config = _configure(app)
        self._state = ServerState()

    def adopt(self, connection: socket.socket, head: bytes) -> None:
        self._state.tasks.add(task := asyncio.create_task(self._attach(connection, head)))
        task.add_done_callback(self._state.tasks.discard)

    async def _attach(self, connection: socket.socket, head: bytes) -> None:
        protocol = partial(AdoptedSocket, self._config, self._state, head)
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)

    def close(self) -> None:
        for protocol in list(self._state.connections):
            protocol.shutdown()


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.told_to_close = asyncio.Event()

    async def accept_on(self, listener: socket.socket) -> None:
        if self.started:
            await self.startup([listener])
        else:
            self.serving = asyncio.create_task(self.serve([listener]))

    async def stop_accepting(self) -> None:
        for server in self.servers:
            server.close()

    async def main_loop(self) -> None:
        # uvicorn's own wakes ten times a second. Tick 0 is the one that renews the Date header.
        dating = Periodic(partial(self.on_tick, 0), every_s=1).start()
        await self.told_to_close.wait()
        dating.cancel()

    def capture_signals(self) -> Any:
        # The hall takes the signals, to tell its clients before their sockets are closed.
        return nullcontext()


def _configure(app: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=HttpProtocol,
        ws=SocketProtocol,
        lifespan="off",
        interface="asgi3",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        ws_max_size=1024 * 1024,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=LAST_ANSWERS_S,
    )


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    server = Server(_configure(app))

    async def live() -> None:
        async def close() -> None:
            server.told_to_close.set()
            await server.serving

        async with hall_running(close) as told_to_stop:
            await Listening(server).begin(listener)
            on_ready()
            await told_to_stop.wait()

    event_loop.run(live())
