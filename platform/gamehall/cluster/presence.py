"""Which nodes are alive, and which rooms they have open. Each posts that to Redis every second."""

import time
from contextlib import suppress
from typing import Any

import msgspec
from redis import RedisError
from redis.asyncio import Redis

from gamehall.database.redis import open_pool
from gamehall.live.room import RoomInfo
from gamehall.refusal import Unavailable

KEY = "gamehall:nodes"


class Entry(msgspec.Struct):
    beat: int
    rooms: list[RoomInfo]


class Presence:
    """A node is alive while its beat changes, as timed by the reader's own clock."""

    def __init__(self, node: str, silent_s: float) -> None:
        self._node = node
        self._redis: Any = Redis.from_pool(open_pool())
        self._silent_s = silent_s
        self._beat = 0
        self._entries: dict[str, Entry] = {}
        self._heard_at: dict[str, float] = {}
        self._departed: set[str] = set()
        self._reachable = False

    @property
    def others(self) -> list[str]:
        return list(self._entries)

    def check_reachable(self) -> None:
        if not self._reachable:
            raise Unavailable

    def rooms(self) -> list[RoomInfo]:
        """Those of the other nodes."""
        self.check_reachable()
        return [room for entry in self._entries.values() for room in entry.rooms]

    async def exchange(self, own_rooms: list[RoomInfo]) -> list[str]:
        """Post our entry and read the others. Returns the nodes that have fallen silent."""
        self._beat += 1
        own = msgspec.msgpack.encode(Entry(self._beat, own_rooms))
        try:
            _, posted = (
                await self._redis.pipeline().hset(KEY, self._node, own).hgetall(KEY).execute()
            )
        except (RedisError, OSError):
            self._reachable = False
        else:
            self._reachable = True
            self._take({node.decode(): entry for node, entry in posted.items()})
        silent = [
            node for node, at in self._heard_at.items() if time.monotonic() - at > self._silent_s
        ]
        for node in silent:
            self._forget(node)
            with suppress(RedisError, OSError):
                await self._redis.hdel(KEY, node)
        return silent

    def _take(self, posted: dict[str, bytes]) -> None:
        del posted[self._node]
        for node in self._entries.keys() - posted.keys():
            # If Redis has restarted, the node will be back within a second.
            self._entries[node].rooms = []
        # A reading that was under way when a node said goodbye still has its entry.
        for node in posted.keys() - self._departed:
            entry = msgspec.msgpack.decode(posted[node], type=Entry)
            if node not in self._entries or entry.beat != self._entries[node].beat:
                self._entries[node], self._heard_at[node] = entry, time.monotonic()

    def mark_departed(self, node: str) -> None:
        self._departed.add(node)
        self._forget(node)

    def _forget(self, node: str) -> None:
        self._entries.pop(node, None)
        self._heard_at.pop(node, None)

    async def leave(self) -> list[str]:
        """Take our entry away. Returns the nodes that may have read it."""
        posted: list[bytes] = []
        with suppress(RedisError, OSError):
            _, posted = await self._redis.pipeline().hdel(KEY, self._node).hkeys(KEY).execute()
        await self._redis.aclose()
        return [node.decode() for node in posted]
