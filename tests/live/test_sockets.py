"""The Socket.IO consumer, on both servers."""

import json
import signal
from contextlib import suppress
from uuid import uuid4

import pytest
import socketio
from websockets.exceptions import ConnectionClosed, InvalidStatus

from testkit.sockets import BareSocket
from testkit.waiting import wait_until

PATH = "/tally/socket.io/"


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name, tally_env):
    return start_shared_hall(server=server_name, env=tally_env)


@pytest.fixture
def path():
    return f"{PATH}?room={uuid4().hex}"


def read_to_the_end(socket):
    frames = []
    with pytest.raises(ConnectionClosed):
        while True:
            frames.append(socket.read())
    return frames


def test_the_stock_client_connects_hears_events_and_gets_acks(hall):
    with socketio.SimpleClient() as client:
        client.connect(f"{hall.url}?room=stock", socketio_path=PATH, transports=["websocket"])
        assert client.receive(30) == ["entered", "bot"]
        assert client.call("press", 2) == 2
        assert client.call("press") == 3


def test_polling_is_told_to_use_websockets(hall):
    answer = hall.client().get(f"{PATH}?EIO=4&transport=polling")
    assert answer.status_code == 400
    assert "websocket" in answer.json()["message"]


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ('42["press",0]', "lazy"),
        ('42["press","1"]', "invalidArgument"),
        ('42["press",1e999]', "invalidArgument"),
        ('42["bank"]', "invalidArgument"),
        ('42["dispatch"]', "unknownEvent"),
    ],
)
def test_a_bad_event_is_refused_and_the_socket_lives(hall, path, frame, code):
    with BareSocket(hall, path) as socket:
        socket.wire.send(frame)
        [refusal] = socket.expect("serverRefuses")
        assert (refusal["event"], refusal["code"]) == (json.loads(frame[2:])[0], code)
        assert socket.call("press") == [1]


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("hello", "malformedPacket"),
        ("42[]", "malformedPacket"),
        ('42["press",NaN]', "malformedPacket"),
        ("40", "malformedPacket"),
        (b"\x04", "malformedPacket"),
        ('42["press",' + "[" * 8000 + "]" * 8000 + "]", "malformedPacket"),
        ('42["shout","' + "é" * 9000 + '"]', "tooLarge"),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_a_malformed_packet_closes_the_socket_and_frees_its_seat(hall, path, frame, code):
    with BareSocket(hall, path) as witness, BareSocket(hall, path) as socket:
        wait_until(lambda: witness.expect("tick")[1] == 2, every_s=0)
        socket.wire.send(frame)
        assert code in read_to_the_end(socket)[-1]
        wait_until(lambda: witness.expect("tick")[1] == 1, every_s=0)


@pytest.mark.parametrize(
    ("query", "auth", "code"),
    [
        ("?room=nowhere", None, "noSuchRoom"),
        ("", {"ticket": "forged"}, "invalidTicket"),
        ("", {"ticket": 7}, "invalidArgument"),
    ],
)
def test_a_refused_connection_is_told_why(hall, query, auth, code):
    with BareSocket(hall, PATH + query, auth) as socket:
        assert socket.answer.startswith("44")
        assert json.loads(socket.answer[2:])["data"] == {"code": code}
        assert read_to_the_end(socket) == []


def test_a_browser_must_come_from_our_own_origin(hall):
    with BareSocket(hall, PATH, origin=hall.url) as socket:
        assert socket.answer.startswith("40")
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            BareSocket(hall, PATH, origin=origin)


def test_events_past_the_rate_are_refused(hall, path):
    with BareSocket(hall, path) as socket:
        for _ in range(1500):
            socket.emit("press")
        assert socket.expect("serverRefuses")[0]["code"] == "tooManyEvents"


def test_a_room_that_raises_is_closed_alone(hall, path):
    with BareSocket(hall, path) as faulty, BareSocket(hall, path + "other") as other:
        faulty.emit("press", -1)
        assert faulty.expect("serverCloses")[0]["code"] == "roomFailed"
        assert other.call("press") == [1]
    assert "this room has a fault" in hall.log


def test_silent_and_deaf_clients_are_cut_off_and_the_others_go_on(hall, path):
    with (
        BareSocket(hall, path) as unread,
        BareSocket(hall, path, handshake=False) as silent,
        BareSocket(hall, path, deaf=True) as deaf,
        BareSocket(hall, path) as witness,
    ):
        deaf.emit("shout", "x" * 8000)
        assert read_to_the_end(silent) == []
        wait_until(lambda: witness.expect("tick")[1] == 2, every_s=0)
        assert (witness.call("press"), unread.call("press")) == ([1], [2])


def test_answering_pings_blindly_does_not_save_a_client_that_never_reads(hall, path):
    with BareSocket(hall, path, deaf=True) as blind, BareSocket(hall, path) as witness:
        for _ in range(30):
            with suppress(ConnectionClosed):
                blind.emit("flood")

        def is_alone():
            with suppress(ConnectionClosed):
                blind.wire.send("3")
            return witness.expect("tick")[1] == 1

        wait_until(is_alone, every_s=0)
        assert witness.call("press") == [1]


def test_sigterm_tells_the_clients_and_exits_cleanly(start_hall, server_name, tally_env):
    hall = start_hall(server=server_name, env=tally_env)
    with BareSocket(hall, PATH) as socket:
        socket.call("bank", "last")
        assert hall.stop(signal.SIGTERM) == 0
        assert socket.expect("serverCloses")[0]["code"] == "restarting"
    assert hall.sql("select uid from gamehall_result") == [("last",)]
    assert hall.logged == []


def test_one_address_may_hold_only_so_many_sockets(start_hall, server_name, tally_env):
    env = tally_env | {"GAMEHALL_MAX_SOCKETS_PER_ADDRESS": "2"}
    hall = start_hall(server=server_name, env=env)
    with BareSocket(hall, PATH), BareSocket(hall, PATH), pytest.raises(InvalidStatus):
        BareSocket(hall, PATH)
