"""A whole school arrives at once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from chess_app.tests import driving as chess_player
from dogs.tests.client import Api
from maze.tests.sockets import new_room, room_socket
from testkit.server import fetch_ticket

pytestmark = pytest.mark.slow


def test_two_hundred_people_behind_one_address_meet_no_limit(hall):
    def arrive(number):
        client, name = hall.client(), f"pupil {number}"
        client.get("/").raise_for_status()
        ticket = fetch_ticket(client, name)
        dog = Api(hall).join(name, ticket=ticket).socket()
        dog.expect("state")
        chess_player.begin(client, username=name).raise_for_status()
        client.post("/move", content="e2e4").raise_for_status()
        assert chess_player.upload(client, "1. e4").is_redirect
        runner = room_socket(hall, new_room(hall), {"ticket": fetch_ticket(client)})
        assert runner.answer.startswith("40")
        return dog, runner

    with ThreadPoolExecutor(20) as pool:
        sockets = [socket for pair in pool.map(arrive, range(200)) for socket in pair]
    for socket in sockets:
        socket.wire.close_socket()
    assert hall.sql("select count(*) from chess_app_game") == [(200,)]
