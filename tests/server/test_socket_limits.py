"""Sockets at and past the limits of docs/limits.md. tests/live has those of the heartbeat."""

from contextlib import ExitStack, suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from testkit.server import fetch_ticket
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

PATH = "/tally/socket.io/"


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name, tally_env):
    env = {"GAMEHALL_MAX_SOCKETS": "3", "GAMEHALL_TRUSTED_PROXIES": "127.0.0.1"}
    hall = start_shared_hall(server=server_name, env=tally_env | env)
    yield hall
    assert "ERROR" not in hall.log


def connections(hall):
    return [each for each in psutil.Process(hall.process.pid).net_connections() if each.raddr]


@pytest.fixture(autouse=True)
def _earlier_sockets_gone(hall):
    wait_until(lambda: not connections(hall))


def test_one_players_loop_leaves_sockets_for_a_classmate(start_hall, tally_env):
    hall = start_hall(env=tally_env)
    looper, classmate = ({"ticket": fetch_ticket(hall.client(), name)} for name in ("Lu", "Cy"))
    with ExitStack() as sockets:
        own = [sockets.enter_context(BareSocket(hall, PATH, looper)) for _ in range(101)]
        assert [each.answer.startswith("40") for each in own] == [True] * 100 + [False]
        assert "tooManyRequests" in own[-1].answer
        assert sockets.enter_context(BareSocket(hall, PATH, classmate)).answer.startswith("40")
    wait_until(lambda: not connections(hall))
    with BareSocket(hall, PATH, looper) as again:
        assert again.answer.startswith("40")


def test_the_hall_holds_only_so_many_sockets_of_all_addresses(hall):
    def connect(number):
        return BareSocket(hall, PATH, additional_headers={"X-Forwarded-For": f"192.0.2.{number}"})

    with ExitStack() as sockets:
        assert all(sockets.enter_context(connect(n)).answer.startswith("40") for n in range(3))
        with pytest.raises(InvalidStatus, match="403"):
            connect(4)


@pytest.mark.parametrize("pieces", [1, 2])
@pytest.mark.parametrize(("size", "answer"), [(16_384, "431["), (16_385, "tooLarge")])
def test_a_frame_may_have_16_kib(hall, pieces, size, answer):
    frame = '421["press"'.ljust(size - 1) + "]"
    with BareSocket(hall, PATH) as socket:
        socket.wire.send(frame if pieces == 1 else [frame[:9000], frame[9000:]])
        while (heard := socket.read()).startswith(('42["tick"', '42["entered"')):
            pass
        assert answer in heard


def test_a_socket_may_send_200_frames_at_once(hall):
    with BareSocket(hall, PATH + "?room=burst") as socket:
        for _ in range(198):  # The connect packet and the call are frames too.
            socket.emit("press")
        assert socket.call("press") == [199]


def test_a_flood_of_frames_closes_the_socket(hall):
    noop = b"\x81\x81\0\0\0\0" + b"6"  # A whole text frame, with a mask of zeros.
    with BareSocket(hall, PATH) as socket:
        socket.wire.socket.sendall(noop * 8000)
        assert socket.expect("serverCloses")[0]["code"] == "tooManyEvents"


def test_a_client_that_never_reads_loses_its_connection_too(hall):
    with BareSocket(hall, PATH + "?room=clogged", deaf=True) as deaf:
        for _ in range(30):
            with suppress(ConnectionClosed):
                deaf.emit("flood")
        wait_until(lambda: not connections(hall))
