"""Starts and stops all that lives on the event loop."""

import asyncio
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from gamehall.chores import repeat
from gamehall.database import in_database
from gamehall.games import games
from gamehall.live import rooms, writer
from gamehall.night.director import direct_nights
from gamehall.operations.pruning import prune
from gamehall.server.intake import intake
from gamehall.sockets.doorway import doorway

REQUESTS_S = 5
DRAIN_S = 20


class Runtime:
    def __init__(self) -> None:
        self.running = False
        self.stopping = False
        self.bound_to: tuple[str, int] | None = None
        """The address that `serve` listens on. Other servers don't tell."""
        self.requests: set[asyncio.Task[Any]] = set()
        """Those that Django is working on, which a shutdown waits for."""
        self._configured = False
        self._starting = asyncio.Lock()
        self._chores: list[asyncio.Task[None]] = []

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
            if self.running or self.stopping:
                return
            await rooms.start(kind for game in games() for kind in game.room_kinds())
            for game in games():
                await game.start()
            self._chores = [
                asyncio.create_task(repeat(intake.drop_overdue, every_s=1)),
                asyncio.create_task(repeat(doorway.free_closed, every_s=1)),
                asyncio.create_task(repeat(direct_nights, every_s=1)),
                asyncio.create_task(repeat(partial(in_database, prune), every_s=3600)),
            ]
            self.running = True

    async def stop(self, close_server: Callable[[], Awaitable[None]] | None = None) -> None:
        """Tell the clients, and save all that is live."""
        if not self.running:
            return
        self.running, self.stopping = False, True
        for chore in self._chores:
            chore.cancel()
        await rooms.stop()
        doorway.announce_restart()
        if self.requests:
            await asyncio.wait(self.requests, timeout=REQUESTS_S)
        for game in games():
            await game.stop()
        await writer.drain(DRAIN_S)
        # Lets the farewells and the last answers out before the server drops its connections.
        await asyncio.sleep(0.1)
        # Until the server has closed, its requests may need the other nodes.
        if close_server is not None:
            await close_server()
        await rooms.disconnect()


runtime = Runtime()
