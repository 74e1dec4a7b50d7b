"""The asking side: commands from this node's clients to rooms on other nodes."""

import asyncio
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import msgspec

from gamehall.cluster import letters
from gamehall.cluster.post import Post
from gamehall.live.commands import Command
from gamehall.live.peer import Peer
from gamehall.live.room import Closing
from gamehall.live.tenancy import FAREWELLS
from gamehall.refusal import Refused, Unavailable

ANSWER_WITHIN_S = 6
"""Longer than an owner waits for the database, so that its own refusal arrives first."""

Response = letters.Answer | letters.Refusal | letters.NotHere


class Elsewhere(Unavailable):
    """The room is not on the node that was asked. Nothing was done, so asking again is safe."""


@dataclass
class Tie:
    """A socket on this node that is in rooms on others."""

    peer: Peer
    owners: dict[str, str] = field(default_factory=dict)


class Forwarder:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._ids = count(1)
        self._pending: dict[int, tuple[str, asyncio.Future[Response]]] = {}
        self._ties: dict[str, Tie] = {}

    async def ask(self, node: str, room: str, command: Command[Any], peer: Peer | None) -> Any:
        ask_id = next(self._ids)
        self._pending[ask_id] = node, asyncio.get_running_loop().create_future()
        self.send(node, room, command, peer, ask_id)
        try:
            async with asyncio.timeout(ANSWER_WITHIN_S):
                response = await self._pending[ask_id][1]
        except TimeoutError as error:
            raise Unavailable from error
        finally:
            del self._pending[ask_id]
        match response:
            case letters.Answer(_, reply):
                return msgspec.msgpack.decode(reply, type=letters.reply_type(type(command)))
            case letters.Refusal(_, code, message):
                raise Unavailable(message) if code == "unavailable" else Refused(code, message)
        if peer is not None:
            self.release(room, peer)
        raise Elsewhere

    def send(
        self, node: str, room: str, command: Command[Any], peer: Peer | None, ask_id: int = 0
    ) -> None:
        if peer is not None:
            self._ties.setdefault(peer.id, Tie(peer)).owners[room] = node
        name, packed = letters.type_name(type(command)), msgspec.msgpack.encode(command)
        self._post.send(node, letters.Ask(ask_id, room, name, packed, peer.id if peer else None))

    def owner_for(self, room: str, peer: Peer) -> str | None:
        """The node on which this socket is in that room."""
        tie = self._ties.get(peer.id)
        return tie.owners.get(room) if tie else None

    def release(self, room: str, peer: Peer) -> None:
        if node := self.owner_for(room, peer):
            self._post.send(node, letters.Left(peer.id, room))
            del self._ties[peer.id].owners[room]
            if not self._ties[peer.id].owners:
                del self._ties[peer.id]

    def receive(self, letter: Response | letters.Frame | letters.HangUp) -> None:
        if isinstance(letter, Response):
            if letter.id in self._pending and not (future := self._pending[letter.id][1]).done():
                future.set_result(letter)
        elif tie := self._ties.get(letter.peer):
            if isinstance(letter, letters.HangUp):
                tie.peer.close(letter.code, letter.message, final=letter.final)
            else:
                (tie.peer.send_latest if letter.droppable else tie.peer.send)(letter.text)

    def lose(self, node: str, failure: type[Unavailable]) -> None:
        """No more answers are to be had from a node. Its sockets reconnect, and so start afresh."""
        for asked, future in self._pending.values():
            if asked == node and not future.done():
                future.set_exception(failure())
        for tie in self._ties.values():
            if node in tie.owners.values():
                tie.peer.close(Closing.FAILED.value, FAREWELLS[Closing.FAILED])
