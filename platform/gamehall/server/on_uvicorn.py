"""Serves on uvicorn, with uvloop and httptools."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import uvicorn
import uvloop

from gamehall.server.life import hall_running


class Server(uvicorn.Server):
    def capture_signals(self) -> Any:
        # The hall takes the signals, to tell its clients before their sockets are closed.
        return nullcontext()


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        app,
        lifespan="off",
        interface="asgi3",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        ws_max_size=1024 * 1024,
        # Compressing each frame for each socket costs more than the rest of a tick.
        ws_per_message_deflate=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=2,
    )
    server = Server(config)

    async def live() -> None:
        async with hall_running() as told_to_stop:
            serving = asyncio.create_task(server.serve([listener]))
            on_ready()
            await told_to_stop.wait()
        server.should_exit = True
        await serving

    uvloop.run(live())
