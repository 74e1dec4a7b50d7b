"""The registry: finds or opens a room, and hands it a command."""

import asyncio
import builtins
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from gamehall.database import OUTAGES
from gamehall.live.changes import Change, Changes
from gamehall.live.commands import Command, Reply
from gamehall.live.host import RoomHost
from gamehall.live.moderation import (
    REMOVED,
    EjectOwner,
    EjectPlayer,
    EndRoom,
    ExcusePlayers,
    RenamePlayer,
)
from gamehall.live.peer import Peer
from gamehall.live.room import Closing, Room, RoomInfo
from gamehall.live.scheduler import Scheduler
from gamehall.live.writer import Writer, written
from gamehall.refusal import Refused, Unavailable


class Registry:
    """All rooms of a hall that is one process."""

    def __init__(self, writer: Writer) -> None:
        self.kinds: dict[str, type[Room]] = {}
        self.changes = Changes()
        self._writer = writer
        self._open: dict[str, RoomHost] = {}
        self._opening: dict[str, asyncio.Task[Any]] = {}
        self._unsaved: dict[str, asyncio.Future[None]] = {}
        self._directory: dict[str, str] = {}
        self.scheduler = Scheduler(self._open.values())
        self._clock: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._clock is not None

    async def start(self, kinds: Iterable[type[Room]]) -> None:
        self.kinds = {kind.kind: kind for kind in kinds}
        self._clock = asyncio.create_task(self.scheduler.run())
        self.changes.start(self._publish)
        await self._resume()

    async def stop(self) -> None:
        """Suspend every room, and open no more."""
        if self._clock is not None:
            self._clock.cancel()
            self._clock = None
        for host in [*self._open.values()]:
            host.close(Closing.SUSPENDED)

    async def disconnect(self) -> None:
        """Part from the other nodes, if there are any. The last step of a shutdown."""
        self.changes.stop()

    async def ask(self, key: str, command: Command[Reply], peer: Peer | None = None) -> Reply:
        """Give a command to a room, which is opened if need be. Raises `Refused`."""
        host = self._open.get(key) or await self._ensure_open(key)
        reply: Any = host.deliver(command, peer)
        if isinstance(reply, asyncio.Future):
            await written(reply)
            reply = None
        return reply  # type: ignore[no-any-return]

    async def tell(self, key: str, command: Command[None], peer: Peer) -> None:
        """`ask` for a socket's stream of input: from another node, the reply is not waited for.

        A refusal may then be dropped instead of raised. Commands still arrive in order.
        """
        await self.ask(key, command, peer)

    def pass_on(self, key: str, command: Command[None], peer: Peer) -> None:
        """`tell` a room that the socket is in. A closed room has hung up, and is not opened."""
        if host := self._open.get(key):
            host.deliver(command, peer)

    def release(self, key: str, peer: Peer) -> None:
        """Tell a room that a socket is gone."""
        if host := self._open.get(key):
            host.release(peer)

    async def locate(self, alias: str) -> str | None:
        """The key of the room that published this alias."""
        return self._directory.get(alias)

    async def list(self, kind: str | None = None) -> builtins.list[RoomInfo]:
        """The open rooms, of one kind or of all."""
        return [host.describe() for host in self._open.values() if kind in (None, host.room.kind)]

    async def keys(self) -> builtins.list[str]:
        """The open rooms, for a command that must miss none. `list` can lag behind other nodes."""
        return [*self._open]

    async def end(self, key: str) -> None:
        """Close a room for good, if it is open."""
        if key in self._open or key in await self.keys():
            await self.ask(key, EndRoom())

    async def eject(self, player_id: int, name_start: str = "", reason: str = REMOVED) -> None:
        """Put a hall player out of every room whose name starts so, and wait for its writes."""
        await self._ask_all(EjectPlayer(player_id, reason), name_start)

    async def eject_owner(self, owner: str, reason: str) -> None:
        """Remove every member with this `Member.owner` from every room."""
        await self._ask_all(EjectOwner(owner, reason))

    async def excuse(
        self, player_ids: Collection[int], kinds: Collection[str], reason: str
    ) -> None:
        """Let these hall players out of every room of these kinds: see `Room.excuse`."""
        keys = [key for key in await self.keys() if key.partition(":")[0] in kinds]
        await self._ask_each(keys, ExcusePlayers(frozenset(player_ids), reason))

    async def rename(self, player_id: int, name: str, name_start: str = "") -> None:
        """Have every room whose name starts so show a hall player under a new name."""
        await self._ask_all(RenamePlayer(player_id, name), name_start)

    async def _ask_all(self, command: Command[None], name_start: str = "") -> None:
        keys = [key for key in await self.keys() if key.partition(":")[2].startswith(name_start)]
        await self._ask_each(keys, command)

    async def _ask_each(self, keys: Iterable[str], command: Command[None]) -> None:
        async def ask(key: str) -> None:
            with suppress(Refused):
                await self.ask(key, command)

        # All at once, because each room of a node that has just died takes seconds to give up on.
        await asyncio.gather(*map(ask, keys))

    def _publish(self, change: Change) -> None:
        self.changes.deliver(change)

    async def _resume(self) -> None:
        """Open the stored rooms that are open nowhere."""
        listed = {room.key for room in await self.list()}
        for kind in self.kinds.values():
            for key in {kind.key(name) for name in await kind.resumable()} - listed:
                with suppress(Refused):
                    await self._ensure_open(key)

    async def _ensure_open(self, key: str) -> RoomHost:
        """Open a room once, however many ask for it at the same time."""
        while key not in self._open:
            if key not in self._opening:
                self._opening[key] = asyncio.create_task(self._load(key))
                self._opening[key].add_done_callback(lambda _: self._opening.pop(key))
            # A client that hangs up must not cancel the opening for the others.
            await asyncio.shield(self._opening[key])
        return self._open[key]

    async def _load(self, key: str) -> None:
        kind, _, name = key.partition(":")
        if key in self._unsaved:
            # What the room saved as it closed is not written yet, and would be read back stale.
            await written(self._unsaved[key])
        if not self.is_open:
            raise Unavailable
        host = None
        try:
            host = await self._admit(key)
            host.room = await self.kinds[kind].open(name, host)
        except Exception as error:
            if host is not None:
                host.close(Closing.FAILED)
            if isinstance(error, OUTAGES):
                raise Unavailable from error
            raise
        self._open[key] = host
        if not self.is_open:
            host.close(Closing.SUSPENDED)

    async def _admit(self, key: str) -> RoomHost:
        return RoomHost(key, self._writer, self._directory, self._on_closed)

    def _on_closed(self, host: RoomHost, reason: Closing) -> None:
        self._open.pop(host.key, None)
        if host.last_write is not None and not host.last_write.done():
            self._unsaved[host.key] = host.last_write
            host.last_write.add_done_callback(lambda _: self._unsaved.pop(host.key))
