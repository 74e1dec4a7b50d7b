"""Who may open a socket, and how many are open."""

from collections import Counter
from urllib.parse import parse_qsl

from gamehall.env import env
from gamehall.live import Closing, Peer
from gamehall.live.tenancy import FAREWELLS
from gamehall.web import Scope, client_address, is_foreign_origin

MAX_SOCKETS = env.int("MAX_SOCKETS", default=5000)
MAX_SOCKETS_PER_ADDRESS = env.int("MAX_SOCKETS_PER_ADDRESS", default=1000)


def parse_query(scope: Scope) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


class Doorway:
    def __init__(self) -> None:
        self._addresses: dict[Peer, str] = {}
        self._counts: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._addresses)

    def admits(self, scope: Scope) -> bool:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        query = parse_query(scope)
        return (
            (query.get("EIO"), query.get("transport")) == ("4", "websocket")
            and not is_foreign_origin(headers.get(b"origin"), headers.get(b"host", ""))
            and len(self) < MAX_SOCKETS
            and self._counts[client_address(scope)] < MAX_SOCKETS_PER_ADDRESS
        )

    def enter(self, peer: Peer, address: str) -> None:
        self._addresses[peer] = address
        self._counts[address] += 1

    def leave(self, peer: Peer) -> None:
        address = self._addresses.pop(peer)
        self._counts[address] -= 1
        if not self._counts[address]:
            del self._counts[address]

    def announce_restart(self) -> None:
        for peer in self._addresses:
            peer.close(Closing.SUSPENDED.value, FAREWELLS[Closing.SUSPENDED])


doorway = Doorway()
