"""Carries messages between nodes over the channel layer, in order and in batches."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable

import msgspec
from channels.exceptions import ChannelFull
from channels.layers import get_channel_layer
from redis import RedisError

from gamehall.cluster.messages import Batch, Message

logger = logging.getLogger(__name__)

RETRY_S = 0.25
GATHER_S = 0.005
"""Between two batches to one node. Without it, a trickle of messages keeps a core busy."""
_decode = msgspec.msgpack.Decoder(Batch).decode


class Bus:
    """A layer's message costs several trips to Redis, so all that is waiting travels as one.

    The layer may lose a message. Both ends then get `on_loss(node)`: the sender if it knows, and
    the receiver with the next batch.
    """

    def __init__(
        self, node: str, on_message: Callable[[str, Message], None], on_loss: Callable[[str], None]
    ) -> None:
        self._node = node
        self._on_message = on_message
        self._on_loss = on_loss
        self._waiting: dict[str, Batch] = {}
        self._senders: dict[str, asyncio.Task[None]] = {}
        self._sent: Counter[str] = Counter()
        self._received: Counter[str] = Counter()

    def send(self, node: str, *messages: Message) -> None:
        """With no messages, an empty batch still shows the receiver whether it missed one."""
        if node not in self._waiting:
            self._sent[node] += 1
            self._waiting[node] = Batch(self._node, self._sent[node], [])
        if node not in self._senders:
            self._senders[node] = asyncio.create_task(self._send_batches(node))
        self._waiting[node].messages.extend(messages)

    async def flush(self) -> None:
        await asyncio.gather(*self._senders.values())

    async def _send_batches(self, node: str) -> None:
        try:
            while node in self._waiting:
                batch = self._waiting.pop(node)
                try:
                    await get_channel_layer().send(node, {"batch": msgspec.msgpack.encode(batch)})
                except (RedisError, OSError, ChannelFull):
                    self._on_loss(node)
                await asyncio.sleep(GATHER_S)
        finally:
            del self._senders[node]

    async def listen(self) -> None:
        while True:
            try:
                self._deliver(_decode((await get_channel_layer().receive(self._node))["batch"]))
            except (RedisError, OSError):
                await asyncio.sleep(RETRY_S)
            except Exception:
                logger.exception("A batch from another node could not be handled")

    def _deliver(self, batch: Batch) -> None:
        expected, self._received[batch.sender] = self._received[batch.sender] + 1, batch.number
        if batch.number != expected:
            self._on_loss(batch.sender)
        for message in batch.messages:
            self._on_message(batch.sender, message)
