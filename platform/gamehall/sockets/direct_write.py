"""A way for a tick to write to a socket at once, which `serve` adds to both servers.

ASGI's `send` needs a task to be woken for each frame, and goes through a general websocket library.
Together those cost more than all of a game's own work. On other servers, `send` is used.
"""

import struct
from collections.abc import Callable
from functools import lru_cache

from gamehall.live import Frame

EXTENSION = "gamehall.write_now"
"""The key of a `WriteNow` in a websocket scope's `extensions`."""

WriteNow = Callable[[bytes], bool]
"""Writes what `to_wire` gave and returns True, or does nothing if the socket cannot take it now."""

_FINAL_TEXT = 0x81
_FINAL_BINARY = 0x82


# A room sends one frame to all of its sockets in a row, so that frame is encoded once.
@lru_cache(maxsize=8)
def to_wire(frame: Frame) -> bytes:
    if isinstance(frame, str):
        return _message(_FINAL_TEXT, frame.encode())
    return _message(_FINAL_TEXT, frame.text.encode()) + _message(_FINAL_BINARY, frame.payload)


def _message(kind: int, payload: bytes) -> bytes:
    """A whole message from a server, as in RFC 6455, section 5.2."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload
