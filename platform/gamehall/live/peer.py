"""A socket as a room sees it."""

from abc import ABC, abstractmethod
from typing import NamedTuple


class BinaryFrame(NamedTuple):
    """A Socket.IO event with one attachment: a text message, and then a binary one."""

    text: str
    payload: bytes


Frame = str | BinaryFrame


class Peer(ABC):
    """Sending never waits and never raises. Frames come from `gamehall.sockets`."""

    id: str

    @abstractmethod
    def send(self, frame: Frame) -> None:
        """Send a frame that must arrive, in order."""

    @abstractmethod
    def send_latest(self, frame: Frame) -> bool:
        """Send a frame that the next one outdates. A client that is behind misses it.

        False says that the client has missed a `BinaryFrame`: this one or, if the socket is on
        another node, an earlier one. A feed of changes then starts again from a full state.
        """

    @abstractmethod
    def close(self, code: str, message: str, *, final: bool = False) -> None:
        """Send `serverCloses({code, message})` and hang up. The room's `leave` follows.

        Stock Socket.IO clients reconnect by themselves, unless it is `final`.
        """
