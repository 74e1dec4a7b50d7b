"""The socket's protocol, on both servers."""

import pytest
import socketio

from dogs.tests.client import LOOT_CONFIG, SOCKET_PATH, STOPPED_CLOCK, Api, config_flags
from testkit.sockets import BareSocket


@pytest.fixture(scope="module")
def api(start_shared_hall, server_name, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)
    return Api(start_shared_hall(*flags, *STOPPED_CLOCK, server=server_name))


def test_the_stock_client_gets_the_named_state_and_then_numbered_changes(api):
    owner = api.join("Rex", room="stock")
    api.tick(1000)
    with socketio.SimpleClient() as client:
        client.connect(
            api.hall.url,
            socketio_path=SOCKET_PATH,
            transports=["websocket"],
            auth={"token": owner.token},
            wait_timeout=30,
        )
        name, state = client.receive(30)
        assert (name, state["you"]) == ("state", {"id": int(owner.id), "idle": 1000})
        assert state["players"] == {owner.id: owner.dog() | {"name": "Rex"}}
        assert state["lostObjects"] == owner.state()["lostObjects"] != {}

        motion = {"pos": [0, 0], "speed": [4, 0], "dir": "R"}
        assert client.call("move", {"move": "R"}) == {"time": 1000, **motion}
        changes = {"seq": state["seq"] + 1, "time": 1000, "players": {owner.id: motion}}
        assert client.receive(30) == ["changes", changes]


def test_a_dog_that_keeps_its_course_costs_no_traffic(start_hall, server_name, tmp_path):
    # A bone that happened to lie in its way would be a change.
    no_loot = LOOT_CONFIG | {"lootGeneratorConfig": {"period": 1, "probability": 0}}
    api = Api(start_hall(*config_flags(tmp_path, no_loot), *STOPPED_CLOCK, server=server_name))
    owner = api.join()
    api.tick(1000)
    owner.move("U")
    with owner.socket() as socket:
        [state] = socket.expect("state")
        for _ in range(20):
            api.tick(1)
            owner.move("U")
        socket.emit("sync")
        frame = socket.read()
    assert frame.startswith(f'42["state",{{"seq":{state["seq"]},"time":1020,')


@pytest.mark.parametrize(
    ("auth", "code"),
    [
        ({}, "invalidToken"),
        ({"token": "ö" * 32}, "invalidToken"),
        ({"token": "a" * 32}, "unknownToken"),
        ({"token": 5}, "invalidArgument"),
        ({"watch": "nowhere"}, "mapNotFound"),
        ({"watch": "map1", "room": "x"}, "invalidArgument"),
        ({"watch": "map1", "night": "A" * 16}, "huntOver"),
    ],
)
def test_a_connection_is_refused_with_a_code(api, auth, code):
    with BareSocket(api.hall, SOCKET_PATH, auth) as socket:
        assert socket.answer.startswith("44")
        assert f'"code":"{code}"' in socket.answer


def test_a_bad_move_is_refused_and_the_socket_lives(api):
    with api.join(room="clumsy").socket() as socket:
        for move in ("X", {"move": 1}, None, ["R"]):
            assert socket.call("move", move)[0]["code"] == "invalidArgument"
        assert socket.call("move", "L")[0]["speed"] == [-4, 0]


def test_a_watcher_sees_dogs_come_and_go_and_has_none(api):
    with BareSocket(api.hall, SOCKET_PATH, {"watch": "bend", "room": "class"}) as watcher:
        [state] = watcher.expect("state")
        assert (state["you"], state["players"]) == (None, {})
        assert watcher.call("move", "R")[0]["code"] == "noDog"
        owner = api.join("Rex", "bend", room="CLASS")
        assert watcher.expect("changes")[0]["players"][owner.id]["name"] == "Rex"
        assert owner.names() == ["Rex"]
        api.tick(30_000)
        assert watcher.expect("changes")[0]["left"] == [int(owner.id)]


def test_the_owner_of_a_retired_dog_is_told_its_record_and_sent_away(api):
    with api.join("Sleepy", room="tired").socket() as socket:
        api.tick(30_000)
        assert socket.expect("retired") == [{"name": "Sleepy", "score": 0, "playTime": 30}]
        assert socket.expect("serverCloses")[0]["code"] == "retired"
        assert socket.read() == "41"
