"""Who may open a socket, and how many are open."""

import gc
from collections import Counter
from urllib.parse import parse_qsl

from django.conf import settings

from gamehall.live import Closing, Peer
from gamehall.live.host import CLOSING_MESSAGES
from gamehall.web import Scope, client_address

CLOSED_WORTH_FREEING = 32


def parse_query(scope: Scope) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


class SocketLimiter:
    def __init__(self) -> None:
        self._addresses: dict[Peer, str] = {}
        self._counts: Counter[str] = Counter()
        self._closed = 0

    def __len__(self) -> int:
        return len(self._addresses)

    def admits(self, scope: Scope) -> bool:
        query = parse_query(scope)
        is_socket_io = (query.get("EIO"), query.get("transport")) == ("4", "websocket")
        return is_socket_io and self.has_room(client_address(scope))

    def has_room(self, address: str) -> bool:
        return bool(
            len(self) < settings.MAX_SOCKETS
            and self._counts[address] < settings.MAX_SOCKETS_PER_ADDRESS
        )

    def add(self, peer: Peer, address: str) -> None:
        self._addresses[peer] = address
        self._counts[address] += 1

    def remove(self, peer: Peer) -> None:
        address = self._addresses.pop(peer)
        self._closed += 1
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]

    async def free_closed(self) -> None:
        """Both servers leave a closed socket in cycles, which only a full collection frees.

        Python would let a thousand pile up first, and lower thresholds would have every busy page
        stall the rooms. The pause grows with the open sockets, so the wait between pauses does too.
        """
        if self._closed >= max(CLOSED_WORTH_FREEING, len(self) // 4):
            self._closed = 0
            gc.collect()

    def announce_restart(self) -> None:
        for peer in self._addresses:
            peer.close(Closing.SUSPENDED.value, CLOSING_MESSAGES[Closing.SUSPENDED])


socket_limiter = SocketLimiter()
