"""The answering side: commands from other nodes' clients to this node's rooms."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from gamehall.cluster import letters
from gamehall.cluster.forwarding import Elsewhere
from gamehall.cluster.post import Post
from gamehall.live.commands import Command
from gamehall.live.peer import Peer
from gamehall.live.room import Closing
from gamehall.live.tenancy import FAREWELLS
from gamehall.refusal import Refused, Unavailable

logger = logging.getLogger(__name__)


class Visitor(Peer):
    """A socket on another node, as a room here sees it."""

    def __init__(self, peer_id: str, node: str, post: Post) -> None:
        self.id = peer_id
        self.node = node
        self.rooms: set[str] = set()
        self._post = post

    def send(self, frame: str) -> None:
        self._post.send(self.node, letters.Frame(self.id, frame, droppable=False))

    def send_latest(self, frame: str) -> None:
        self._post.send(self.node, letters.Frame(self.id, frame, droppable=True))

    def close(self, code: str, message: str, *, final: bool = False) -> None:
        self._post.send(self.node, letters.HangUp(self.id, code, message, final))


class Reception:
    def __init__(
        self,
        post: Post,
        ask_here: Callable[[str, Command[Any], Peer | None], Awaitable[Any]],
        release_here: Callable[[str, Peer], None],
    ) -> None:
        self._post = post
        self._ask_here = ask_here
        self._release_here = release_here
        self._visitors: dict[str, Visitor] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def receive(self, node: str, letter: letters.Ask | letters.Left) -> None:
        if isinstance(letter, letters.Left):
            if visitor := self._visitors.get(letter.peer):
                self._see_out(visitor, letter.room)
            return
        visitor = None
        if letter.peer is not None:
            visitor = self._visitors.setdefault(letter.peer, Visitor(letter.peer, node, self._post))
            visitor.rooms.add(letter.room)
        # Tasks start in the order of their making, and an open room takes a command at once.
        task = asyncio.create_task(self._answer(node, letter, visitor))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish(self) -> None:
        """Wait until every command that was received has its answer."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def lose(self, node: str) -> None:
        for visitor in [visitor for visitor in self._visitors.values() if visitor.node == node]:
            visitor.close(Closing.FAILED.value, FAREWELLS[Closing.FAILED])
            for room in [*visitor.rooms]:
                self._see_out(visitor, room)

    def _see_out(self, visitor: Visitor, room: str) -> None:
        visitor.rooms.discard(room)
        if not visitor.rooms:
            del self._visitors[visitor.id]
        self._release_here(room, visitor)

    async def _answer(self, node: str, ask: letters.Ask, visitor: Visitor | None) -> None:
        response: letters.Letter
        try:
            reply = await self._carry_out(ask, visitor)
            response = letters.Answer(ask.id, reply)
        except Elsewhere:
            response = letters.NotHere(ask.id, ask.room)
        except Refused as refusal:
            response = letters.Refusal(ask.id, refusal.code, refusal.message)
        if visitor is not None and ask.room not in visitor.rooms:
            # It left while its command was waiting, and the command has just brought it back in.
            self._release_here(ask.room, visitor)
        if ask.id:
            self._post.send(node, response)

    async def _carry_out(self, ask: letters.Ask, visitor: Visitor | None) -> bytes:
        try:
            command = msgspec.msgpack.decode(
                ask.command, type=letters.command_type(ask.command_type)
            )
        except (KeyError, msgspec.DecodeError) as error:
            logger.warning("A node of another release sent %s", ask.command_type)
            raise Unavailable from error
        return msgspec.msgpack.encode(await self._ask_here(ask.room, command, visitor))
