"""Serves on Daphne, and gives it the start-up and shutdown that it lacks."""

import socket
from collections.abc import Callable
from typing import Any

from daphne.server import Server, reactor, twisted_loop

from gamehall.server.life import hall_running


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Daphne insists on an endpoint, but ours is a socket that is already bound.
    server = Server(app, endpoints=["unused"], signal_handlers=False)
    server.endpoints = []

    async def live() -> None:
        async with hall_running() as told_to_stop:
            reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
            on_ready()
            await told_to_stop.wait()

    life = twisted_loop.create_task(live())
    life.add_done_callback(lambda _: server.stop())
    server.run()
    life.result()
