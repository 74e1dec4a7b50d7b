"""Starts and stops all that lives on the event loop."""

import asyncio
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from gamehall.games import features, games
from gamehall.live import rooms, writer
from gamehall.periodic import Periodic
from gamehall.server.slow_requests import slow_request_guard
from gamehall.sockets.limiter import socket_limiter
from gamehall.web.node import this_node

REQUESTS_S = 5
DRAIN_S = 20


class Runtime:
    def __init__(self) -> None:
        self.running = False
        self.requests: set[asyncio.Task[Any]] = set()
        """Those that Django is working on, which a shutdown waits for."""
        self._configured = False
        self._starting = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []

    def configure(self, options: Mapping[str, Any] | None = None) -> None:
        """Give the games the flags of `serve`, or their defaults. Only the first call counts."""
        if self._configured:
            return
        self._configured = True
        if options is None:
            parser = ArgumentParser()
            for game in games():
                game.add_serve_arguments(parser)
            options = vars(parser.parse_args([]))
        for game in games():
            game.configure(options)

    async def start(self) -> None:
        async with self._starting:
            if self.running or this_node.stopping:
                return
            await rooms.start(kind for game in games() for kind in game.room_kinds())
            for feature in features():
                await feature.start()
            periodic = [Periodic(slow_request_guard.drop_overdue, every_s=1)]
            periodic += [work for feature in features() for work in feature.periodic()]
            self._tasks = [work.start() for work in periodic]
            self.running = True

    async def stop(self, close_server: Callable[[], Awaitable[None]] | None = None) -> None:
        """Tell the clients, and save all that is live."""
        if not self.running:
            return
        self.running, this_node.stopping = False, True
        for task in self._tasks:
            task.cancel()
        await rooms.stop()
        socket_limiter.announce_restart()
        if self.requests:
            await asyncio.wait(self.requests, timeout=REQUESTS_S)
        for feature in features():
            await feature.stop()
        await writer.drain(DRAIN_S)
        # Lets the closing messages and last answers out before the server drops its connections.
        await asyncio.sleep(0.1)
        # Until the server has closed, its requests may need the other nodes.
        if close_server is not None:
            await close_server()
        await rooms.disconnect()


runtime = Runtime()
