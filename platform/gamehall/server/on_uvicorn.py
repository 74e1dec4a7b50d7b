"""Serves on uvicorn, with uvloop and httptools."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import uvicorn
import uvloop
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from gamehall.server.lifecycle import LAST_ANSWERS_S, hall_running
from gamehall.server.slow_requests import MAX_HEAD_BYTES, slow_request_guard
from gamehall.sockets import direct_write


class Protocol(HttpToolsProtocol):
    _head_bytes: int | None = 0
    """How much of a request's head has come. None from the end of the head to that of the body."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        slow_request_guard.begin(self, transport.abort)

    def data_received(self, data: bytes) -> None:
        self._whole = False
        super().data_received(data)
        # Nearly every request comes in one piece, and so costs the guard nothing.
        if self._whole:
            return
        slow_request_guard.begin(self, self.transport.abort)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES:
                self.send_400_response("The request's head is too large.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes, self._whole = 0, True
        slow_request_guard.end(self)
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        slow_request_guard.end(self)
        super().connection_lost(exc)


class SocketProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[direct_write.EXTENSION] = self._write_now
        await super().run_asgi()

    def _write_now(self, text: str) -> bool:
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(direct_write.text_frame(text))
        return True

    def send_receive_event_to_app(self) -> None:
        if self.read_paused or not self.queue.empty():
            return super().send_receive_event_to_app()
        # uvicorn stops and restarts reading around every message, unless it thinks that it has
        # stopped already. Only a second message that has to wait is worth that.
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False
        return None


class Server(uvicorn.Server):
    def capture_signals(self) -> Any:
        # The hall takes the signals, to tell its clients before their sockets are closed.
        return nullcontext()


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        app,
        http=Protocol,
        ws=SocketProtocol,
        lifespan="off",
        interface="asgi3",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        ws_max_size=1024 * 1024,
        # Compressing each frame for each socket costs more than the rest of a tick.
        ws_per_message_deflate=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=LAST_ANSWERS_S,
    )
    server = Server(config)

    async def live() -> None:
        async def close() -> None:
            server.should_exit = True
            await serving

        async with hall_running(close) as told_to_stop:
            serving = asyncio.create_task(server.serve([listener]))
            on_ready()
            await told_to_stop.wait()

    uvloop.run(live())
