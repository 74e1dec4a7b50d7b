"""Carries letters between nodes over the channel layer, in order and in parcels."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable

import msgspec
from channels.exceptions import ChannelFull
from channels.layers import get_channel_layer
from redis import RedisError

from gamehall.cluster.letters import Letter, Parcel

logger = logging.getLogger(__name__)

RETRY_S = 0.25
GATHER_S = 0.005
"""Between two parcels to one node. Without it, a trickle of letters keeps a core busy."""
_decode = msgspec.msgpack.Decoder(Parcel).decode


class Post:
    """A layer's message costs several trips to Redis, so all that is waiting travels as one.

    The layer may lose a message. Both ends then get `on_loss(node)`: the sender if it knows, and
    the receiver with the next parcel.
    """

    def __init__(
        self, node: str, on_letter: Callable[[str, Letter], None], on_loss: Callable[[str], None]
    ) -> None:
        self._node = node
        self._on_letter = on_letter
        self._on_loss = on_loss
        self._waiting: dict[str, list[Letter]] = {}
        self._couriers: dict[str, asyncio.Task[None]] = {}
        self._sent: Counter[str] = Counter()
        self._received: Counter[str] = Counter()

    def send(self, node: str, *letters: Letter) -> None:
        """With no letters, an empty parcel still shows the receiver whether it missed one."""
        self._waiting.setdefault(node, []).extend(letters)
        if node not in self._couriers:
            self._couriers[node] = asyncio.create_task(self._carry(node))

    async def flush(self) -> None:
        await asyncio.gather(*self._couriers.values())

    async def _carry(self, node: str) -> None:
        try:
            while node in self._waiting:
                self._sent[node] += 1
                parcel = Parcel(self._node, self._sent[node], self._waiting.pop(node))
                try:
                    await get_channel_layer().send(node, {"parcel": msgspec.msgpack.encode(parcel)})
                except (RedisError, OSError, ChannelFull):
                    self._on_loss(node)
                await asyncio.sleep(GATHER_S)
        finally:
            del self._couriers[node]

    async def listen(self) -> None:
        while True:
            try:
                self._open(_decode((await get_channel_layer().receive(self._node))["parcel"]))
            except (RedisError, OSError):
                await asyncio.sleep(RETRY_S)
            except Exception:
                logger.exception("A parcel from another node could not be handled")

    def _open(self, parcel: Parcel) -> None:
        expected, self._received[parcel.sender] = self._received[parcel.sender] + 1, parcel.number
        if parcel.number != expected:
            self._on_loss(parcel.sender)
        for letter in parcel.letters:
            self._on_letter(parcel.sender, letter)
