"""The asking side: commands from this node's clients to rooms on other nodes."""

import asyncio
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import msgspec
from django.conf import settings

from gamehall.cluster import messages
from gamehall.cluster.bus import Bus
from gamehall.live.commands import Command
from gamehall.live.host import CLOSING_MESSAGES
from gamehall.live.peer import BinaryFrame, Peer
from gamehall.live.room import Closing
from gamehall.refusal import Unavailable

Response = messages.Answer | messages.Refusal | messages.NotHere


class WrongNode(Unavailable):
    """The room is not on the node that was asked. Nothing was done, so asking again is safe."""


@dataclass
class ForwardedPeer:
    """A socket on this node that is in rooms on others."""

    peer: Peer
    owners: dict[str, str] = field(default_factory=dict)


class Forwarder:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._ids = count(1)
        self._pending: dict[int, tuple[str, asyncio.Future[Response]]] = {}
        self._forwarded: dict[str, ForwardedPeer] = {}

    async def ask(self, node: str, room: str, command: Command[Any], peer: Peer | None) -> Any:
        ask_id = next(self._ids)
        self._pending[ask_id] = node, asyncio.get_running_loop().create_future()
        self.send(node, room, command, peer, ask_id)
        try:
            # Longer than the owner waits for the database, so that its own refusal arrives first.
            async with asyncio.timeout(settings.DATABASE_WAIT_S + 1):
                response = await self._pending[ask_id][1]
        except TimeoutError as error:
            raise Unavailable from error
        finally:
            del self._pending[ask_id]
        match response:
            case messages.Answer(_, reply):
                return msgspec.msgpack.decode(reply, type=messages.reply_type(type(command)))
            case messages.Refusal():
                raise response.as_error()
        if peer is not None:
            self.release(room, peer)
        raise WrongNode

    def send(
        self, node: str, room: str, command: Command[Any], peer: Peer | None, ask_id: int = 0
    ) -> None:
        if peer is not None:
            self._forwarded.setdefault(peer.id, ForwardedPeer(peer)).owners[room] = node
        name, packed = messages.type_name(type(command)), msgspec.msgpack.encode(command)
        self._bus.send(node, messages.Ask(ask_id, room, name, packed, peer.id if peer else None))

    def owner_for(self, room: str, peer: Peer) -> str | None:
        """The node on which this socket is in that room."""
        forwarded = self._forwarded.get(peer.id)
        return forwarded.owners.get(room) if forwarded else None

    def release(self, room: str, peer: Peer) -> None:
        if node := self.owner_for(room, peer):
            self._bus.send(node, messages.Left(peer.id, room))
            del self._forwarded[peer.id].owners[room]
            if not self._forwarded[peer.id].owners:
                del self._forwarded[peer.id]

    def receive(self, node: str, message: Response | messages.Frame | messages.HangUp) -> None:
        if isinstance(message, Response):
            if message.id in self._pending and not (future := self._pending[message.id][1]).done():
                future.set_result(message)
        elif forwarded := self._forwarded.get(message.peer):
            peer = forwarded.peer
            if isinstance(message, messages.HangUp):
                peer.close(message.code, message.message, final=message.final)
            elif not message.droppable:
                peer.send(message.frame)
            elif not peer.send_latest(message.frame) and isinstance(message.frame, BinaryFrame):
                self._bus.send(node, messages.Skipped(peer.id))

    def lose(self, node: str, failure: type[Unavailable]) -> None:
        """No more answers are to be had from a node. Its sockets reconnect, and so start afresh."""
        for asked, future in self._pending.values():
            if asked == node and not future.done():
                future.set_exception(failure())
        for forwarded in self._forwarded.values():
            if node in forwarded.owners.values():
                forwarded.peer.close(Closing.FAILED.value, CLOSING_MESSAGES[Closing.FAILED])
