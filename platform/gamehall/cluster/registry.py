"""The registry of one node among several: a room is opened here, or its owner is asked."""

import asyncio
import builtins
import random
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from cachetools import LRUCache
from django.conf import settings

from gamehall.cluster import leases, messages
from gamehall.cluster.bus import Bus
from gamehall.cluster.forwarding import Forwarder, WrongNode
from gamehall.cluster.host import LeasedRoomHost
from gamehall.cluster.models import Alias
from gamehall.cluster.presence import Presence
from gamehall.cluster.responding import Responder
from gamehall.database import OUTAGES, in_database
from gamehall.live.changes import Change
from gamehall.live.commands import Command, Reply
from gamehall.live.host import RoomHost
from gamehall.live.peer import Peer
from gamehall.live.registry import Registry
from gamehall.live.room import Closing, Room, RoomInfo
from gamehall.live.writer import Writer, written
from gamehall.periodic import Periodic
from gamehall.refusal import Unavailable

T = TypeVar("T")

HANDOVER_S = 3
"""How long a command waits for a room that is between two nodes."""


async def _read(query: Callable[[], T]) -> T:
    try:
        return await in_database(query)
    except OUTAGES as error:
        raise Unavailable from error


class ClusterRegistry(Registry):
    def __init__(self, writer: Writer) -> None:
        super().__init__(writer)
        self.node = f"node.{secrets.token_hex(8)}"
        self._bus = Bus(self.node, self._on_message, self._on_loss)
        self._presence = Presence(self.node, silent_s=settings.LEASE_S / 2)
        self._forwarder = Forwarder(self._bus)
        self._responder = Responder(self._bus, self._ask_here, super().release)
        self._leased: dict[int, LeasedRoomHost] = {}
        # Only hints: a node that does not have the room says so.
        self._owners: LRUCache[str, str] = LRUCache(10_000)
        self._aliases: LRUCache[str, str] = LRUCache(100_000)
        self._take_over_from = 0.0
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self, kinds: Iterable[type[Room]]) -> None:
        await in_database(leases.forget_abandoned)
        await self._heartbeat()
        self._tasks = [
            asyncio.create_task(self._bus.listen()),
            Periodic(self._heartbeat, every_s=leases.renewal_s()).start(),
            Periodic(self._renew, every_s=leases.renewal_s()).start(),
        ]
        # Redis may be away just now. Rooms are then resumed once it is back.
        with suppress(Unavailable):
            await super().start(kinds)
        self._tasks.append(Periodic(self._resume, every_s=2 * leases.renewal_s()).start())

    async def disconnect(self) -> None:
        await super().disconnect()
        for task in self._tasks:
            task.cancel()
        await self._responder.finish()
        for node in await self._presence.leave():
            self._bus.send(node, messages.Goodbye())
        await self._bus.flush()

    async def ask(self, key: str, command: Command[Reply], peer: Peer | None = None) -> Reply:
        give_up_at = time.monotonic() + HANDOVER_S
        while True:
            owner = None if key in self._open else self._likely_owner(key)
            try:
                if owner is None:
                    return await self._ask_here(key, command, peer)
                reply: Reply = await self._forwarder.ask(owner, key, command, peer)
                return reply
            except WrongNode:
                if time.monotonic() > give_up_at:
                    raise
                if owner is not None or self._likely_owner(key) is None:
                    self._owners.pop(key, None)
                    await asyncio.sleep(0.1)
            except Unavailable:
                self._owners.pop(key, None)
                raise

    async def tell(self, key: str, command: Command[None], peer: Peer) -> None:
        if owner := self._forwarder.owner_for(key, peer):
            self._forwarder.send(owner, key, command, peer)
        else:
            await self.ask(key, command, peer)

    def pass_on(self, key: str, command: Command[None], peer: Peer) -> None:
        if owner := self._forwarder.owner_for(key, peer):
            self._forwarder.send(owner, key, command, peer)
        else:
            super().pass_on(key, command, peer)

    def release(self, key: str, peer: Peer) -> None:
        super().release(key, peer)
        self._forwarder.release(key, peer)

    async def locate(self, alias: str) -> str | None:
        key = self._directory.get(alias) or self._aliases.get(alias)
        if key is None:
            stored = await _read(Alias.objects.filter(name=alias).first)
            if stored is not None:
                key = self._aliases[alias] = stored.room
        return key

    async def list(self, kind: str | None = None) -> builtins.list[RoomInfo]:
        reported = (room for room in self._presence.rooms() if kind in (None, room.kind))
        # A room that has just moved may be in two nodes' entries.
        return [*{room.key: room for room in (*reported, *await super().list(kind))}.values()]

    async def keys(self) -> builtins.list[str]:
        self._presence.check_reachable()
        # Presence would miss a room, or a node, that is less than a second old.
        return [*{*self._open, *await _read(leases.held_rooms)}]

    def _publish(self, change: Change) -> None:
        super()._publish(change)
        for node in self._presence.others:
            self._bus.send(node, messages.Changed(change))

    def _likely_owner(self, key: str) -> str | None:
        living = self._presence.others
        # A dead node's lease outlasts its place in presence, and asking it only wastes time.
        if self._owners.get(key) in living:
            return self._owners[key]
        # A node that drains opens nothing, and has another take what is asked of it.
        return random.choice(living) if living and not self.is_open else None

    async def _ask_here(self, key: str, command: Command[Reply], peer: Peer | None) -> Reply:
        if not self.is_open:
            raise WrongNode
        reply = await super().ask(key, command, peer)
        host = self._open.get(key)
        # A new token must work on every node before its owner hears of it.
        if isinstance(host, LeasedRoomHost) and (write := host.store_aliases()):
            await written(write)
        return reply

    async def _admit(self, key: str) -> RoomHost:
        asked_at = time.monotonic()
        take_over = asked_at > self._take_over_from
        lease = await in_database(leases.claim, key, self.node, take_over=take_over)
        if lease.node != self.node:
            self._owners[key] = lease.node
            raise WrongNode
        self._owners.pop(key, None)
        arguments: tuple[Any, ...] = key, self._writer, self._directory, self._on_closed
        self._leased[lease.epoch] = LeasedRoomHost(lease.epoch, asked_at, *arguments)
        return self._leased[lease.epoch]

    def _on_closed(self, host: RoomHost, reason: Closing) -> None:
        assert isinstance(host, LeasedRoomHost)
        # The lease is renewed until the room's last write is in.
        host.give_up(reason).add_done_callback(lambda _: self._leased.pop(host.epoch, None))
        super()._on_closed(host, reason)

    async def _renew(self) -> None:
        asked_at, leased = time.monotonic(), dict(self._leased)
        try:
            held = await in_database(leases.renew, leased.keys())
        except OUTAGES:
            # When PostgreSQL comes back, all leases have expired. Their holders get time to renew.
            self._take_over_from = time.monotonic() + settings.DATABASE_WAIT_S + leases.renewal_s()
            raise
        for epoch, host in leased.items():
            if epoch in held:
                host.extend(asked_at)
            elif host.key in self._open:
                host.close(Closing.FAILED)

    async def _heartbeat(self) -> None:
        for node in await self._presence.exchange(await super().list()):
            self._on_loss(node)
        for node in self._presence.others:
            self._bus.send(node)

    def _on_message(self, node: str, message: messages.Message) -> None:
        if isinstance(message, messages.Ask | messages.Left | messages.Skipped):
            self._responder.receive(node, message)
        elif isinstance(message, messages.Changed):
            self.changes.deliver(message.change)
        elif isinstance(message, messages.Goodbye):
            self._presence.mark_departed(node)
            self._on_loss(node, WrongNode)
        else:
            self._forwarder.receive(node, message)

    def _on_loss(self, node: str, failure: type[Unavailable] = Unavailable) -> None:
        self._forwarder.lose(node, failure)
        self._responder.lose(node)
