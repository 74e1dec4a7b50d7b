"""Feeds: how sockets follow a database row, whichever node changes it."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from django.utils import translation

from gamehall.database import in_database
from gamehall.live import Peer, rooms
from gamehall.periodic import attempt, attempt_soon


def announce_change(table: str, key: int) -> None:
    """`Feed.changed` for code that cannot import the feeds of this `table`, as they import it."""
    rooms.changes.announce(table, key)


@dataclass
class _Follower:
    language: str
    last_frame: str | None = None


@dataclass
class _Row:
    followers: dict[Peer, _Follower] = field(default_factory=dict)
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    reads_begun: int = 0
    last_read: int = 0
    """The number of the latest read that was sent."""
    changed_lately: bool = False
    """Since the last `refresh_all`."""


class Feed(ABC):
    """Sends a row's frame to each follower when it comes, and again whenever the frame differs.

    A follower gets frames in the order of their reading, and none that was read before it came.
    Call `refresh_all` periodically too: a change from another node may be lost in an outage.
    """

    table: ClassVar[str]
    """A name for its rows, unique in the hall. Feeds that share one hear the same changes."""

    def __init__(self) -> None:
        self._rows: dict[int, _Row] = {}
        rooms.changes.listen(self.table, self._refresh_soon)

    @abstractmethod
    def read(self, key: int) -> str | None:
        """The row's frame, or None if it is gone. Runs in a thread, once for each language."""

    def changed(self, key: int) -> None:
        """Call this beside the write. Followers on every node hear of it after the commit."""
        announce_change(self.table, key)

    async def follow(self, key: int, peer: Peer, language: str) -> None:
        """Consumers call `SocketIOConsumer.follow`, which also unfollows."""
        self._rows.setdefault(key, _Row()).followers[peer] = _Follower(language)
        await self._refresh(key)

    def unfollow(self, key: int, peer: Peer) -> None:
        if row := self._rows.get(key):
            row.followers.pop(peer, None)
            if not row.followers:
                del self._rows[key]

    async def refresh_all(self) -> None:
        """Passes over a row that a change has had read since the last call."""
        for key, row in [*self._rows.items()]:
            is_fresh, row.changed_lately = row.changed_lately, False
            if not is_fresh:
                await attempt(partial(self._refresh, key))

    def _refresh_soon(self, key: int) -> None:
        if row := self._rows.get(key):
            row.changed_lately = True
            attempt_soon(partial(self._refresh, key))

    async def _refresh(self, key: int) -> None:
        if (row := self._rows.get(key)) is None:
            return
        outdated = row.reads_begun
        async with row.reading:
            # All who waited for one read to end are served by the next.
            if row.last_read > outdated:
                return
            row.reads_begun += 1
            followers = dict(row.followers)
            languages = {follower.language for follower in followers.values()}
            frames = await in_database(self._read_in, languages, key)
            row.last_read = row.reads_begun
            for peer, follower in followers.items():
                frame = frames[follower.language]
                if frame is not None and frame != follower.last_frame:
                    follower.last_frame = frame
                    peer.send(frame)

    def _read_in(self, languages: set[str], key: int) -> dict[str, str | None]:
        return {each: translation.override(each)(self.read)(key) for each in languages}
