"""Who may open a socket, and how many are open."""

from collections import Counter
from typing import TypeVar
from urllib.parse import parse_qsl

from django.conf import settings

from gamehall.live import Closing, Peer
from gamehall.live.host import CLOSING_MESSAGES
from gamehall.refusal import Refused
from gamehall.web import Scope, client_address

Key = TypeVar("Key")

MAX_FOR_A_PLAYER = 100
"""So that one pupil's loop cannot fill the share of an address that a whole class has."""


def parse_query(scope: Scope) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


def _count_down(counts: Counter[Key], key: Key) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]


class SocketLimiter:
    def __init__(self) -> None:
        self._addresses: dict[Peer, str] = {}
        self._counts: Counter[str] = Counter()
        self._players: dict[Peer, int] = {}
        self._player_counts: Counter[int] = Counter()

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

    def charge(self, peer: Peer, player_id: int) -> None:
        """Once a socket has shown whose it is. Raises `Refused`."""
        if self._player_counts[player_id] >= MAX_FOR_A_PLAYER:
            raise Refused("tooManyRequests", "You have too many connections open. Close some.")
        self._players[peer] = player_id
        self._player_counts[player_id] += 1

    def remove(self, peer: Peer) -> None:
        _count_down(self._counts, self._addresses.pop(peer))
        if peer in self._players:
            _count_down(self._player_counts, self._players.pop(peer))

    def announce_restart(self) -> None:
        for peer in self._addresses:
            peer.close(Closing.SUSPENDED.value, CLOSING_MESSAGES[Closing.SUSPENDED])


socket_limiter = SocketLimiter()
