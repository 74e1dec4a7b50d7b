"""The answering side: commands from other nodes' clients to this node's rooms."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from gamehall.cluster import messages
from gamehall.cluster.bus import Bus
from gamehall.cluster.forwarding import WrongNode
from gamehall.live.commands import Command
from gamehall.live.host import CLOSING_MESSAGES
from gamehall.live.peer import Frame, Peer
from gamehall.live.room import Closing
from gamehall.refusal import Refused, Unavailable

logger = logging.getLogger(__name__)


class RemotePeer(Peer):
    """A socket on another node, as a room here sees it."""

    def __init__(self, peer_id: str, node: str, bus: Bus) -> None:
        self.id = peer_id
        self.node = node
        self.rooms: set[str] = set()
        self.has_skipped = False
        self._bus = bus

    def send(self, frame: Frame) -> None:
        self._bus.send(self.node, messages.Frame(self.id, frame, droppable=False))

    def send_latest(self, frame: Frame) -> bool:
        self._bus.send(self.node, messages.Frame(self.id, frame, droppable=True))
        has_skipped, self.has_skipped = self.has_skipped, False
        return not has_skipped

    def close(self, code: str, message: str, *, final: bool = False) -> None:
        self._bus.send(self.node, messages.HangUp(self.id, code, message, final))


class Responder:
    def __init__(
        self,
        bus: Bus,
        ask_here: Callable[[str, Command[Any], Peer | None], Awaitable[Any]],
        release_here: Callable[[str, Peer], None],
    ) -> None:
        self._bus = bus
        self._ask_here = ask_here
        self._release_here = release_here
        self._peers: dict[str, RemotePeer] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, node: str, message: messages.Ask | messages.Left | messages.Skipped) -> None:
        if isinstance(message, messages.Skipped):
            if peer := self._peers.get(message.peer):
                peer.has_skipped = True
            return
        if isinstance(message, messages.Left):
            if peer := self._peers.get(message.peer):
                self._release(peer, message.room)
            return
        peer = None
        if message.peer is not None:
            peer = self._peers.setdefault(message.peer, RemotePeer(message.peer, node, self._bus))
            peer.rooms.add(message.room)
        # Tasks start in the order of their making, and an open room takes a command at once.
        task = asyncio.create_task(self._answer(node, message, peer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        """Wait until every command that was received has its answer."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def lose(self, node: str) -> None:
        for peer in [peer for peer in self._peers.values() if peer.node == node]:
            peer.close(Closing.FAILED.value, CLOSING_MESSAGES[Closing.FAILED])
            for room in [*peer.rooms]:
                self._release(peer, room)

    def _release(self, peer: RemotePeer, room: str) -> None:
        peer.rooms.discard(room)
        if not peer.rooms:
            del self._peers[peer.id]
        self._release_here(room, peer)

    async def _answer(self, node: str, ask: messages.Ask, peer: RemotePeer | None) -> None:
        response: messages.Message
        try:
            response = messages.Answer(ask.id, await self._execute(ask, peer))
        except WrongNode:
            response = messages.NotHere(ask.id)
        except Refused as refusal:
            response = messages.Refusal(ask.id, refusal.code, refusal.template, refusal.values)
        if peer is not None and ask.room not in peer.rooms:
            # It left while its command was waiting, and the command has just brought it back in.
            self._release_here(ask.room, peer)
        if ask.id:
            self._bus.send(node, response)

    async def _execute(self, ask: messages.Ask, peer: RemotePeer | None) -> bytes:
        try:
            command = msgspec.msgpack.decode(
                ask.command, type=messages.command_type(ask.command_type)
            )
        except (KeyError, msgspec.DecodeError) as error:
            logger.warning("A node that is set up differently sent %s", ask.command_type)
            raise Unavailable from error
        return msgspec.msgpack.encode(await self._ask_here(ask.room, command, peer))
