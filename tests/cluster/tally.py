"""Plays the tiny game of tests/apps on a cluster."""

from websockets.exceptions import WebSocketException

from testkit.sockets import BareSocket
from testkit.waiting import wait_until


def enter(node, room="main", auth=None):
    """Connect as a page does, which tries again while the hall is unavailable."""

    def attempt():
        try:
            socket = BareSocket(node, f"/tally/socket.io/?room={room}", auth)
        except (WebSocketException, OSError):
            return None
        return socket if socket.answer.startswith("40") else socket.wire.close()

    return wait_until(attempt, every_s=0.2)


def owner(socket):
    return socket.call("whereabouts")[0]
