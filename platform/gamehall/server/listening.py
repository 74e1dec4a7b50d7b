"""The one socket that `serve` listens on, which can move to another host while the hall runs."""

import asyncio
import socket
from typing import Protocol

from gamehall.web.addresses import open_listener
from gamehall.web.node import this_node


class Acceptor(Protocol):
    """A server, as far as it takes new connections."""

    async def accept_on(self, listener: socket.socket) -> None: ...

    async def stop_accepting(self) -> None:
        """Close the listener. Open connections stay."""


class Listening:
    def __init__(self, server: Acceptor) -> None:
        self._server = server
        self._moving = asyncio.Lock()

    async def begin(self, listener: socket.socket) -> None:
        this_node.bound_to, this_node.listen_on = listener.getsockname()[:2], self._move_to
        await self._server.accept_on(listener)

    async def _move_to(self, host: str) -> None:
        # A request that is cancelled halfway must not leave the hall without a listener.
        await asyncio.shield(self._move(host))

    async def _move(self, host: str) -> None:
        async with self._moving:
            assert this_node.bound_to is not None
            old_host, port = this_node.bound_to
            if host == old_host or this_node.stopping:
                return
            # Linux lets only one of the two have the port at a time.
            await self._server.stop_accepting()
            try:
                await self.begin(open_listener(host, port))
            except OSError:
                await self.begin(open_listener(old_host, port))
                raise
