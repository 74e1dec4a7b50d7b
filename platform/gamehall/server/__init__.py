"""The servers. Each `on_*.py` holds all that reaches into the insides of its library."""

import os

from gamehall.server.slow_requests import MAX_HEAD_BYTES

# websockets parses a socket's head once more, and reads its limit when it is first imported.
os.environ["WEBSOCKETS_MAX_LINE_LENGTH"] = str(MAX_HEAD_BYTES)
