"""Serves on Daphne, and gives it the start-up and shutdown that it lacks."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server, reactor, twisted_loop
from daphne.ws_protocol import WebSocketProtocol

from gamehall.periodic import Periodic
from gamehall.server.lifecycle import LAST_ANSWERS_S, hall_running
from gamehall.server.slow_requests import MAX_BODY_BYTES, slow_request_guard
from gamehall.sockets import direct_write
from gamehall.sockets.peer import MAX_UNREAD_CHARS
from gamehall.web import Scope
from gamehall.web.node import this_node


class Request(WebRequest):  # type: ignore[misc]
    def __init__(self, channel: Any, *args: Any) -> None:
        # Twisted would parse a form only to throw it away, and answer a mislabelled one itself.
        super().__init__(channel, *args, parsePOSTFormSubmission=False)
        slow_request_guard.begin(self.client, channel.transport.abortConnection)

    def handleContentChunk(self, data: bytes) -> None:
        # Daphne stores a whole body first. This much is enough for the application to refuse it.
        if self.content.tell() <= MAX_BODY_BYTES:
            self.content.write(data)

    def process(self) -> Any:
        slow_request_guard.end(self.client)
        if this_node.stopping:
            # A busy proxy would otherwise keep its connection in use until the process ends.
            self.channel.persistent = False
            self.setHeader(b"connection", b"close")
        return super().process()


class Factory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = Request
        # A closed connection may have left its entry, and this one has the same port.
        slow_request_guard.end(address)
        slow_request_guard.begin(address, lambda: protocol._channel.transport.abortConnection())
        return protocol


class HallServer(Server):  # type: ignore[misc]
    def create_application(self, protocol: Any, scope: Scope) -> Any:
        if scope["type"] == "websocket":
            scope["extensions"] = {direct_write.EXTENSION: partial(_write_now, protocol)}
        return super().create_application(protocol, scope)

    async def finish_requests(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_ANSWERS_S):
                while any(map(self._is_answering, self.connections)):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        # Twisted writes an answer on a later turn of the event loop.
        await asyncio.sleep(0.01)

    def _is_answering(self, protocol: Any) -> bool:
        return isinstance(protocol, Request) and "disconnected" not in self.connections[protocol]


def _unsent_bytes(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


def _write_now(protocol: WebSocketProtocol, text: str) -> bool:
    transport = protocol.transport
    if protocol.state != protocol.STATE_OPEN or not transport.connected or _unsent_bytes(transport):
        return False
    # Twisted's `write` only buffers, and then has the event loop watch the socket for each frame.
    frame = direct_write.text_frame(text)
    sent = transport.writeSomeData(frame)
    if isinstance(sent, Exception):
        return False
    transport.write(frame[sent:])
    return True


async def drop_clogged_sockets(server: Server) -> None:
    """Daphne would buffer for ever for a client that answers pings blindly and never reads."""
    for protocol in list(server.connections):
        transport = protocol.transport if isinstance(protocol, WebSocketProtocol) else None
        if transport and _unsent_bytes(transport) > MAX_UNREAD_CHARS:
            transport.abortConnection()


def serve(app: Any, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Daphne insists on an endpoint, but ours is a socket that is already bound.
    server = HallServer(app, endpoints=["unused"], signal_handlers=False)
    server.endpoints = []

    async def live() -> None:
        async def close() -> None:
            port.stopListening()
            listener.close()
            await server.finish_requests()

        async with hall_running(close) as told_to_stop:
            port = reactor.adoptStreamPort(listener.fileno(), listener.family, Factory(server))
            on_ready()
            sweeping = Periodic(partial(drop_clogged_sockets, server), every_s=1).start()
            await told_to_stop.wait()
            sweeping.cancel()

    running = twisted_loop.create_task(live())
    running.add_done_callback(lambda _: server.stop())
    server.run()
    running.result()
