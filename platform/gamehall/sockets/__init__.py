"""Socket.IO v5 over Engine.IO v4, on websockets alone."""

from gamehall.sockets.consumer import SocketIOConsumer
from gamehall.sockets.feeds import Feed
from gamehall.sockets.handlers import on
from gamehall.sockets.packets import binary_event, event

__all__ = ["Feed", "SocketIOConsumer", "binary_event", "event", "on"]
