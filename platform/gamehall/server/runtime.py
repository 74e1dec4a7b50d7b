"""Starts and stops all that lives on the event loop."""

import asyncio
import logging
import signal
import threading
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection

from gamehall.database import in_database
from gamehall.database.sqlite.watcher import watch_for_writes
from gamehall.games import FeatureConfig, started_features, started_games
from gamehall.games.visibility import visibility
from gamehall.live import rooms, writer
from gamehall.operations.address_file import withdraw_address
from gamehall.operations.backups.daily import daily_backup
from gamehall.periodic import Periodic, Work, attempt_soon
from gamehall.server.signals import on_stop_signal
from gamehall.server.slow_requests import slow_request_guard
from gamehall.server.storage import empty_journal, storage
from gamehall.sockets.limiter import socket_limiter
from gamehall.web.node import this_node

logger = logging.getLogger(__name__)

REQUESTS_S = 5
DRAIN_S = 20


class Runtime:
    def __init__(self) -> None:
        self.running = False
        self.requests: set[asyncio.Task[Any]] = set()
        """Those that Django is working on, which a shutdown waits for."""
        self.background: list[Callable[[], Coroutine[Any, Any, None]]] = []
        """What a command wants to have running from the start until the stop."""
        self._configured = False
        self._starting_or_stopping = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []

    def configure(self, options: Mapping[str, Any] | None = None) -> None:
        """Give the games the flags of `serve`, or their defaults. Only the first call counts."""
        if self._configured:
            return
        self._configured = True
        if options is None:
            parser = ArgumentParser()
            for game in started_games():
                game.add_serve_arguments(parser)
            options = vars(parser.parse_args([]))
        for game in started_games():
            game.configure(options)

    async def start(self) -> None:
        # The requests that arrive during a shutdown must not wait for its end.
        if this_node.stopping:
            return
        async with self._starting_or_stopping:
            if self.running or this_node.stopping:
                return
            if not storage.is_open:
                await self._open_in_other_server()
            await rooms.start(kind for game in started_games() for kind in game.room_kinds())
            for feature in started_features():
                await feature.start()
            periodic = [
                Periodic(slow_request_guard.drop_overdue, every_s=1),
                Periodic(partial(in_database, empty_journal), every_s=60, rests=True),
                Periodic(daily_backup.make_if_due, every_s=300),
            ]
            periodic += [
                replace(each, work=partial(_while_shown, feature, each.work))
                for feature in started_features()
                for each in feature.periodic()
            ]
            self._tasks = [work.start() for work in periodic]
            self._tasks += [asyncio.create_task(work()) for work in self.background]
            if connection.vendor == "sqlite":
                watching = watch_for_writes(connection.settings_dict["NAME"])
                self._tasks.append(asyncio.create_task(watching))
            self.running = True

    async def stop(self, close_server: Callable[[], Awaitable[None]] | None = None) -> None:
        """Tell the clients, and save all that is live."""
        async with self._starting_or_stopping:
            if self.running:
                self.running, this_node.stopping = False, True
                withdraw_address()
                try:
                    await self._wind_down(close_server)
                finally:
                    await in_database(storage.close)

    async def _wind_down(self, close_server: Callable[[], Awaitable[None]] | None) -> None:
        for task in self._tasks:
            task.cancel()
        await rooms.stop()
        socket_limiter.announce_restart()
        if self.requests:
            await asyncio.wait(self.requests, timeout=REQUESTS_S)
        for feature in started_features():
            await feature.stop()
        await writer.drain(DRAIN_S)
        # Lets the closing messages and last answers out before the server drops its connections.
        await asyncio.sleep(0.1)
        # Until the server has closed, its requests may need the other nodes.
        if close_server is not None:
            await close_server()
        await rooms.disconnect()

    async def _open_in_other_server(self) -> None:
        """Does the part of `serve` in a server such as plain `daphne`."""
        try:
            await in_database(storage.open)
        except (CommandError, ImproperlyConfigured) as error:
            logger.critical("%s", error)
            signal.raise_signal(signal.SIGTERM)
            raise
        # Only the main thread may take signals. A server that runs elsewhere must send `lifespan`.
        if threading.current_thread() is threading.main_thread():
            servers_handler = signal.getsignal(signal.SIGTERM)
            on_stop_signal(lambda: attempt_soon(partial(self._stop_ahead_of, servers_handler)))

    async def _stop_ahead_of(self, servers_handler: Any) -> None:
        """Daphne would cancel our tasks at SIGTERM, and no server stops cleanly at SIGHUP."""
        try:
            await self.stop()
        finally:
            signal.signal(signal.SIGTERM, servers_handler)
            signal.raise_signal(signal.SIGTERM)


async def _while_shown(feature: FeatureConfig, work: Work) -> None:
    """A hidden game's clocks and tournaments stand still, as they do while the hall is down."""
    if visibility.is_shown(feature):
        await work()


runtime = Runtime()
