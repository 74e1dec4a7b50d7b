"""A socket as a room sees it."""

from abc import ABC, abstractmethod


class Peer(ABC):
    """Sending never waits and never raises. Frames come from `gamehall.sockets.event`."""

    id: str

    @abstractmethod
    def send(self, frame: str) -> None:
        """Send a frame that must arrive, in order."""

    @abstractmethod
    def send_latest(self, frame: str) -> None:
        """Send a frame that the next one outdates. A client that is behind misses it."""

    @abstractmethod
    def close(self, code: str, message: str, *, final: bool = False) -> None:
        """Send `serverCloses({code, message})` and hang up. The room's `leave` follows.

        Stock Socket.IO clients reconnect by themselves, unless it is `final`.
        """
