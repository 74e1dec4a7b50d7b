"""How many sockets are open: in all, from each address, and of each player."""

from collections import Counter

from django.conf import settings

from gamehall.live import Closing, Peer
from gamehall.live.host import CLOSING_MESSAGES
from gamehall.refusal import Refused

MAX_FOR_A_PLAYER = 100
"""So that one pupil's loop cannot fill the share of an address that a whole class has."""


class SocketLimiter:
    def __init__(self) -> None:
        self._owners: dict[Peer, list[str]] = {}
        """Whom each socket is charged to: its address, and then perhaps its player."""
        self._counts: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._owners)

    def has_room(self, address: str) -> bool:
        return bool(
            len(self) < settings.MAX_SOCKETS
            and self._counts[address] < settings.MAX_SOCKETS_PER_ADDRESS
        )

    def add(self, peer: Peer, owner: str) -> None:
        self._owners.setdefault(peer, []).append(owner)
        self._counts[owner] += 1

    def charge(self, peer: Peer, owner: str, most: int = MAX_FOR_A_PLAYER) -> None:
        """`add` for an owner who may have only so many. Raises `Refused`."""
        if self._counts[owner] >= most:
            raise Refused("tooManyRequests", "You have too many connections open. Close some.")
        self.add(peer, owner)

    def remove(self, peer: Peer) -> None:
        for owner in self._owners.pop(peer):
            self._counts[owner] -= 1
            if not self._counts[owner]:
                del self._counts[owner]

    def announce_restart(self) -> None:
        for peer in self._owners:
            peer.close(Closing.SUSPENDED.value, CLOSING_MESSAGES[Closing.SUSPENDED])


socket_limiter = SocketLimiter()
