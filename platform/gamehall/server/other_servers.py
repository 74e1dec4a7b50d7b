"""Starts and stops the hall inside a server that `serve` did not start, such as plain `daphne`."""

import logging
import signal
import threading
from collections.abc import Awaitable, Callable

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from gamehall.database import in_database
from gamehall.periodic import attempt_soon
from gamehall.server.signals import on_stop_signal
from gamehall.server.storage import storage

logger = logging.getLogger(__name__)


async def open_in_other_server(stop_hall: Callable[[], Awaitable[None]]) -> None:
    """Ends the server if the hall must not run on its data."""
    try:
        await in_database(storage.open)
    except (CommandError, ImproperlyConfigured) as error:
        logger.critical("%s", error)
        signal.raise_signal(signal.SIGTERM)
        raise
    # Only the main thread may take signals. A server that runs elsewhere must send `lifespan`.
    if threading.current_thread() is threading.main_thread():
        _stop_ahead_of_the_server(stop_hall)


def _stop_ahead_of_the_server(stop_hall: Callable[[], Awaitable[None]]) -> None:
    """Daphne would cancel the hall's tasks at SIGTERM, and no server stops cleanly at SIGHUP."""
    servers_handler = signal.getsignal(signal.SIGTERM)

    async def stop_both() -> None:
        try:
            await stop_hall()
        finally:
            signal.signal(signal.SIGTERM, servers_handler)
            signal.raise_signal(signal.SIGTERM)

    on_stop_signal(lambda: attempt_soon(stop_both))
