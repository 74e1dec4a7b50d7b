"""Tells every node that a database row has changed."""

import asyncio
from collections.abc import Callable
from functools import partial

import msgspec
from django.db import transaction


class Change(msgspec.Struct, frozen=True, array_like=True):
    table: str
    key: int


class Changes:
    """A change may be lost between nodes, so a listener also looks for itself now and then."""

    def __init__(self) -> None:
        self._listeners: dict[str, list[Callable[[int], object]]] = {}
        self._publish: Callable[[Change], object] | None = None

    def listen(self, table: str, listener: Callable[[int], object]) -> None:
        """It is called on the event loop, with the row's key."""
        self._listeners.setdefault(table, []).append(listener)

    def start(self, publish: Callable[[Change], None]) -> None:
        """`publish` has `deliver` called on every node."""
        loop = asyncio.get_running_loop()
        self._publish = lambda change: loop.call_soon_threadsafe(publish, change)

    def stop(self) -> None:
        self._publish = None

    def announce(self, table: str, key: int) -> None:
        """For the thread that wrote the row. The change goes out once its transaction commits."""
        if self._publish is not None:
            transaction.on_commit(partial(self._publish, Change(table, key)))

    def deliver(self, change: Change) -> None:
        for listener in self._listeners.get(change.table, ()):
            listener(change.key)
