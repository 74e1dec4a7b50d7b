"""A room that is open here by a lease."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings

from gamehall.cluster import leases
from gamehall.cluster.models import Alias
from gamehall.live.commands import Command
from gamehall.live.host import RoomHost
from gamehall.live.peer import Peer
from gamehall.live.room import Closing
from gamehall.refusal import Unavailable


class LeasedRoomHost(RoomHost):
    """Stands still whenever its lease may have run out, and goes on if it is then renewed."""

    def __init__(self, epoch: int, claimed_at: float, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.epoch = epoch
        self._stored_aliases: frozenset[str] | None = None
        self._aliases_changed = False
        self.extend(claimed_at)

    def extend(self, asked_at: float) -> None:
        """Count from before the database was asked, so that we give up before it does."""
        self._valid_until = asked_at + settings.LEASE_S - leases.renewal_s()

    def deliver(self, command: Command[Any], peer: Peer | None) -> Any:
        if time.monotonic() > self._valid_until:
            raise Unavailable
        return super().deliver(command, peer)

    def advance(self, now_ms: int) -> int | None:
        if time.monotonic() > self._valid_until:
            self._ticked_at_ms = None
            return None
        return super().advance(now_ms)

    def write(self, job: Callable[[], object], replaces: str = "") -> asyncio.Future[None]:
        return super().write(partial(leases.run_fenced, self.epoch, job), replaces)

    def publish(self, alias: str) -> None:
        super().publish(alias)
        self._aliases_changed = True

    def store_aliases(self) -> asyncio.Future[None] | None:
        """Let the other nodes know of new aliases. Withdrawn ones go with the next new one."""
        if not self._aliases_changed:
            return None
        before, now = self._stored_aliases, frozenset(self.aliases)
        self._aliases_changed, self._stored_aliases = False, now
        return self.write(partial(_store_aliases, self.key, before, now))

    def give_up(self, reason: Closing) -> asyncio.Future[None]:
        """Free the lease, behind all of the room's writes."""
        if reason.is_final:
            self.write(partial(_store_aliases, self.key, None, frozenset()))
        return super().write(partial(leases.release, self.epoch))


def _store_aliases(room: str, before: frozenset[str] | None, now: frozenset[str]) -> None:
    stored = Alias.objects.filter(room=room)
    (stored if before is None else stored.filter(name__in=before - now)).delete()
    new = [Alias(name=name, room=room) for name in now - (before or set())]
    Alias.objects.bulk_create(new, ignore_conflicts=True)
