"""A way for a socket to be handed a short message at once, which `serve` adds to both servers.

Parsing a message in a general websocket library and waking a task for it cost more than checking a
runner's step. All that is unusual, and everything on other servers, comes through ASGI's `receive`.
"""

from collections.abc import Callable

from websockets.frames import apply_mask  # type: ignore[attr-defined]

EXTENSION = "gamehall.read_now"
"""In a websocket scope's `extensions`, the key of a function that takes the socket's `ReadNow`."""

ReadNow = Callable[[str], bool]
"""Deals with a message and returns True, or does nothing and leaves it to `receive`."""

_FINAL_TEXT = 0x81
_MASKED = 0x80
_LONGEST_BYTES = 1024


def from_wire(data: bytes) -> tuple[str, bytes] | None:
    """The text and the rest, if the data begins with a client's whole short message.

    RFC 6455 gives the framing in section 5.2.
    """
    if len(data) < 6 or data[0] != _FINAL_TEXT or data[1] < _MASKED:
        return None
    size, start = data[1] - _MASKED, 6
    if size == 127:
        return None
    if size == 126:
        size, start = int.from_bytes(data[2:4]), 8
    end = start + size
    if size > _LONGEST_BYTES or end > len(data):
        return None
    try:
        return apply_mask(data[start:end], data[start - 4 : start]).decode(), data[end:]
    except UnicodeDecodeError:
        return None
