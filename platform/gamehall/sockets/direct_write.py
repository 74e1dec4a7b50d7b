"""A way for a tick to write to a socket at once, which `serve` adds to both servers.

ASGI's `send` needs a task to be woken for each frame, and goes through a general websocket library.
Together those cost more than all of a game's own work. On other servers, `send` is used.
"""

import struct
from collections.abc import Callable

EXTENSION = "gamehall.write_now"
"""The key of a `WriteNow` in a websocket scope's `extensions`."""

WriteNow = Callable[[str], bool]
"""Sends a text frame and returns True, or does nothing if the socket cannot take one now."""

_FINAL_TEXT = 0x81


def text_frame(text: str) -> bytes:
    """A whole message from a server, as in RFC 6455, section 5.2."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _FINAL_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT, 126, size) + payload
    return struct.pack("!BBQ", _FINAL_TEXT, 127, size) + payload
