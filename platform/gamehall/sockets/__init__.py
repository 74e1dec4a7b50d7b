"""Socket.IO v5 over Engine.IO v4, on websockets alone, and streams of JSON over HTTP."""

from gamehall.sockets.consumer import SocketIOConsumer
from gamehall.sockets.feeds import Feed, announce_change
from gamehall.sockets.handlers import on
from gamehall.sockets.packets import binary_event, event
from gamehall.sockets.streams import Stream, stream_response

__all__ = [
    "Feed",
    "SocketIOConsumer",
    "Stream",
    "announce_change",
    "binary_event",
    "event",
    "on",
    "stream_response",
]
