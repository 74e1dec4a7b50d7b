"""One open room on this node: its sockets, its aliases, its clock and its faults."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.utils import timezone

from gamehall.activity import activity
from gamehall.live.commands import Command
from gamehall.live.moderation import Moderation, moderate
from gamehall.live.peer import Peer
from gamehall.live.room import Closing, Room, RoomInfo
from gamehall.live.writer import Writer
from gamehall.refusal import Refused, Unavailable, gettext_noop

logger = logging.getLogger(__name__)

CLOSING_MESSAGES = {
    Closing.EXPIRED: gettext_noop("This room was idle for too long."),
    Closing.ENDED: gettext_noop("This room has been closed."),
    Closing.SUSPENDED: gettext_noop("The server is restarting."),
    Closing.FAILED: gettext_noop("This room was interrupted."),
}


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class RoomHost:
    """The `Host` of a room, and the only caller of its methods."""

    room: Room

    def __init__(
        self,
        key: str,
        writer: Writer,
        directory: dict[str, str],
        on_closed: Callable[["RoomHost", Closing], None],
    ) -> None:
        self.key = key
        self.peers: set[Peer] = set()
        self.aliases: set[str] = set()
        self.closed = False
        self.last_write: asyncio.Future[None] | None = None
        self._writer = writer
        self._directory = directory
        self._on_closed = on_closed
        self._used_at_ms = self.now_ms()
        self._ticked_at_ms: int | None = None

    # For the room

    def now_ms(self) -> int:
        return monotonic_ms()

    def now(self) -> datetime:
        return timezone.now()

    def write(self, job: Callable[[], object], replaces: str = "") -> asyncio.Future[None]:
        self.last_write = self._writer.submit(job, replaces and f"{self.key} {replaces}")
        return self.last_write

    def publish(self, alias: str) -> None:
        self.aliases.add(alias)
        self._directory[alias] = self.key

    def withdraw(self, alias: str) -> None:
        self.aliases.discard(alias)
        self._directory.pop(alias, None)

    def end(self) -> None:
        asyncio.get_running_loop().call_soon(self.close, Closing.ENDED)

    # For the registry and the scheduler

    @property
    def is_ticking(self) -> bool:
        """As of the last `advance`."""
        return self._ticked_at_ms is not None

    def deliver(self, command: Command[Any], peer: Peer | None) -> Any:
        activity.note()
        if peer is not None:
            self.peers.add(peer)
        if command.keeps_room_open:
            self._used_at_ms = self.now_ms()
        try:
            if isinstance(command, Moderation):
                reply = moderate(self.room, command)
                return self.last_write if command.waits_for_writes else reply
            return self.room.handle(command, peer)
        except Refused:
            raise
        except Exception as error:
            self._fail()
            raise Unavailable(CLOSING_MESSAGES[Closing.FAILED]) from error

    def release(self, peer: Peer) -> None:
        if peer in self.peers:
            activity.note()
            self.peers.remove(peer)
            try:
                self.room.leave(peer)
            except Exception:
                self._fail()

    def advance(self, now_ms: int) -> int | None:
        """Tick or expire the room if that is due. Returns when its next tick is, if any."""
        try:
            return self._tick(now_ms) if self.room.awake else self._sleep(now_ms)
        except Exception:
            self._fail()
            return None

    def _tick(self, now_ms: int) -> int | None:
        self._used_at_ms = now_ms
        period = self.room.tick_ms
        if not period:
            return None
        # Ticks lie on a grid of the clock: they never drift, and missed ones are simply gone.
        if self._ticked_at_ms is None:
            self._ticked_at_ms = now_ms
        elif now_ms // period > self._ticked_at_ms // period:
            elapsed_ms, self._ticked_at_ms = now_ms - self._ticked_at_ms, now_ms
            self.room.tick(elapsed_ms)
        return (now_ms // period + 1) * period

    def _sleep(self, now_ms: int) -> int | None:
        self._ticked_at_ms = None
        limit_s = self.room.expire_after_s
        if limit_s is not None and now_ms - self._used_at_ms > limit_s * 1000:
            self.close(Closing.EXPIRED)
        return None

    def describe(self) -> RoomInfo:
        return RoomInfo(self.room.kind, self.room.name, self.room.people(), self.room.details())

    def close(self, reason: Closing) -> None:
        if self.closed:
            return
        self.closed = True
        if reason is not Closing.FAILED:
            try:
                self.room.close(reason)
            except Exception:
                logger.exception("The room %r failed as it closed", self.key)
        # A client that is told its token is nobody's throws it away, though the room may be back.
        if reason.is_final:
            for alias in self.aliases:
                self._directory.pop(alias, None)
        peers, self.peers = self.peers, set()
        for peer in peers:
            peer.close(reason.value, CLOSING_MESSAGES[reason], final=reason is Closing.ENDED)
        self._on_closed(self, reason)

    def _fail(self) -> None:
        logger.exception("The room %r failed, and was closed", self.key)
        self.close(Closing.FAILED)
