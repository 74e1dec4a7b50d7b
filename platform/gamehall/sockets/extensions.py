"""Two ASGI extensions with which `serve` lets a socket's frames go past `receive` and `send`.

Waking a task for each frame costs more than all of a game's own work. A socket on another server
has neither extension, and a socket that has them still uses ASGI for all that is unusual.
"""

from collections.abc import Callable

from gamehall.live import Frame

READ_NOW = "gamehall.read_now"
"""In a websocket scope's `extensions`, the key of a function that takes the socket's `ReadNow`."""
ReadNow = Callable[[str], bool]
"""Deals with a message and returns True, or does nothing and leaves it to `receive`."""

WRITE_NOW = "gamehall.write_now"
"""The key of a `WriteNow`."""
WriteNow = Callable[[Frame], bool]
"""Writes a frame and returns True, or does nothing if the socket cannot take it now."""
