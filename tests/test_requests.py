"""Requests that are too large or never finish, on both servers."""

import select
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest

from gamehall.server.slow_requests import MAX_ARRIVING, SlowRequestGuard
from testkit.sockets import BareSocket

MIB = 1024 * 1024


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name, tally_env):
    return start_shared_hall(
        server=server_name, env=tally_env | {"GAMEHALL_REQUEST_ARRIVAL_S": "3"}
    )


def connect(hall, data):
    connection = socket.create_connection(("127.0.0.1", hall.port), timeout=60)
    with suppress(ConnectionError):
        connection.sendall(data)
    return connection


def answer_on(connection):
    with suppress(ConnectionError):
        return connection.recv(12)
    return b""


@pytest.mark.parametrize("body", [b"x" * 5 * MIB, [b"x" * MIB] * 5], ids=["whole", "chunked"])
def test_a_huge_body_is_refused(hall, body):
    assert hall.client().post("/hall/name", content=body).status_code == 413


def test_an_endless_head_is_refused(hall):
    with connect(hall, b"GET / HTTP/1.1\r\n" + b"X-Pad: 1234567890\r\n" * 5000) as connection:
        assert answer_on(connection) in (b"HTTP/1.1 400", b"")


def test_requests_that_never_finish_are_dropped_while_others_play(hall):
    beginnings = [
        b"",
        b"GET / HT",
        b"GET / HTTP/1.1\r\nHost: hall\r\n",
        b"POST /hall/name HTTP/1.1\r\nHost: hall\r\nContent-Length: 900000\r\n\r\n"
        + b"x" * 200_000,
    ]
    server = psutil.Process(hall.process.pid)
    memory_before = server.memory_info().rss
    with ExitStack() as stack, BareSocket(hall, "/tally/socket.io/") as player:
        stalled = [stack.enter_context(connect(hall, start)) for start in beginnings * 150]
        assert hall.client().get("/").status_code == 200
        assert server.memory_info().rss - memory_before < 100 * MIB
        while select.select(stalled, [], [], 0)[0] != stalled:
            player.expect("tick")
        assert {answer_on(connection) for connection in stalled} == {b""}
    assert "ERROR" not in hall.log


def test_when_too_many_are_arriving_the_oldest_goes():
    guard, dropped = SlowRequestGuard(), []
    for number in range(MAX_ARRIVING + 2):
        guard.begin(number, lambda number=number: dropped.append(number))
        guard.end(0)
    assert dropped == [1]
