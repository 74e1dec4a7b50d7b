"""One client asks for more and more, and the server's memory stays bounded."""

from collections import deque

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus

from chess_app.tests import driving as chess_player
from dogs.tests.client import Api
from maze.tests.sockets import join, new_room, room_socket
from testkit.server import PROBED, post_form
from testkit.sockets import BareSocket

pytestmark = pytest.mark.slow


def test_floods_meet_their_limits_under_a_cap_on_memory_while_a_player_goes_on(start_hall):
    """The flood comes through a proxy, which lets it have an address of its own."""
    env = {"GAMEHALL_TRUSTED_PROXIES": "127.0.0.1", "GAMEHALL_MAX_SOCKETS_PER_ADDRESS": "300"}
    hall = start_hall(env=env | PROBED)
    flooder = {"X-Forwarded-For": "192.0.2.66"}
    honest = chess_player.seated(hall)
    stranger = hall.client(headers=flooder)
    sockets = []

    def open_socket():
        try:
            sockets.append(BareSocket(hall, additional_headers=flooder))
        except InvalidStatus as refusal:
            return refusal.response
        return httpx.Response(101)

    floods = {
        "joins": lambda: stranger.post(
            "/api/v1/game/join", json={"userName": "x", "mapId": "map1"}
        ),
        "rooms": lambda: stranger.post("/maze/rooms", json={}),
        "games": lambda: chess_player.begin(stranger),
        "reviews": lambda: chess_player.upload(stranger, "1. e4 e5 *"),
        "nights": lambda: post_form(
            stranger,
            "/night/",
            {"title": "x", "name": "x", "stages": "dogs", "dogs-map": "map1", "dogs-seconds": 60},
        ),
        "sockets": open_socket,
    }
    server = psutil.Process(hall.process.pid)
    for name, send in floods.items():
        statuses = (send().status_code for _ in range(3000))
        assert next(s for s in statuses if s >= 400) == (403 if name == "sockets" else 429), name
        assert server.memory_info().rss < 300 * 1024 * 1024
        chess_player.begin(honest).raise_for_status()
        assert honest.post("/move", content="e2e4").status_code == 200
        assert Api(hall).join().is_known()
        with room_socket(hall, new_room(hall)) as runner:
            assert join(runner, "Honest")[1]["name"] == "Honest"
    for socket in sockets:
        socket.wire.close_socket()


def test_sockets_that_come_and_go_leave_no_memory_behind(start_hall, server_name):
    hall = start_hall(server=server_name)
    server = psutil.Process(hall.process.pid)
    sockets, readings = deque(BareSocket(hall) for _ in range(100)), []
    for _ in range(1500):
        sockets.append(BareSocket(hall))
        sockets.popleft().wire.close()
        readings.append(server.memory_info().rss)
    for socket in sockets:
        socket.wire.close()
    # Closed sockets wait for the garbage collector, so the memory first grows to hold some.
    assert max(readings) - readings[500] < 6 * 1024 * 1024
