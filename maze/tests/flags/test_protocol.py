"""Flags over real sockets, and as a night's stage."""

import json
import signal

import pytest

from maze.tests.sockets import join, new_room, refusal_of, room_socket, stand
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket
from testkit.sockets import BareSocket

FLAGS = {"mode": "flags"}


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_GAMES": "maze"})


def teams_in(socket, phase):
    while (told := socket.expect("serverDescribesTeams"))[0]["phase"] != phase:
        pass
    return told


@pytest.mark.parametrize(
    "choices",
    [{"teamSize": 9}, {"houseLevel": 0}, {"teamSize": "2"}, {"size": 5}, {"mode": "tag"}],
)
def test_a_room_with_a_bad_choice_is_refused(hall, choices):
    with hall.client() as client:
        answer = client.post("/maze/rooms", json=FLAGS | choices)
    assert (answer.status_code, answer.json()["code"]) == (400, "invalidArgument")


def test_a_client_gets_only_a_room_of_the_mode_that_it_speaks(hall):
    flags, classic = new_room(hall, **FLAGS), new_room(hall, mode="classic")
    for code, auth in ((flags, None), (classic, FLAGS), ("", FLAGS)):
        with room_socket(hall, code, auth) as socket:
            assert json.loads(socket.answer[2:])["data"]["code"] == "wrongMode"
    with BareSocket(hall) as socket:
        join(socket, "Ann")
        assert refusal_of(socket, "userIsReady") == "notSeated"


def test_a_program_chooses_starts_and_plays_and_its_room_outlives_a_crash(hall):
    code = new_room(hall, **FLAGS, teamSize=2)
    with room_socket(hall, code, FLAGS) as socket:
        _, user = join(socket, "Ann")
        shot = {"startPoint": user, "endPoint": {"x": 0, "y": 1, "z": 0}}
        assert refusal_of(socket, "playerShoots", shot) == "betweenRounds"
        assert refusal_of(socket, "userChoosesSide", 2) == "invalidArgument"
        assert refusal_of(socket, "userChoosesHouseLevel", 10**30) == "invalidArgument"
        assert refusal_of(socket, "userChoosesSide", 1) is None
        assert refusal_of(socket, "userChoosesHouseLevel", 3) is None
        socket.emit("userIsReady")
        _, user = socket.expect("serverStartsNewRound")
        assert teams_in(socket, "playing")[1] == 2
        socket.emit("playerSendsUpdates", stand(user, x=5))
        assert socket.expect("serverCorrectsPosition")[0]["x"] == pytest.approx(user["x"])
        assert refusal_of(socket, "playerShoots", shot) is None
        assert refusal_of(socket, "playerWins") == "notAtExit"
    hall.restart(signal.SIGKILL)
    with room_socket(hall, code, FLAGS | {"side": 1}) as socket:
        join(socket, "Ann")
        view, seat, _ = teams_in(socket, "waiting")
        assert (view["houseLevel"], seat) == (3, 2)


def test_a_night_seats_only_its_players_on_the_sides_that_it_dealt(hall):
    night = ScriptedNight(hall, {"maze.flags": {"house_level": 1, "minutes": 1}})
    clients = night.join_all(["Ann", "Ben"]).values()
    night.order("start", stage=night.keys[0])
    night.bulletin(lambda bulletin: bulletin["stages"][0]["status"] == "running")
    code, sides = f"{night.keys[0]}-1", set()
    for client in clients:
        entrance = night.entrance(client)
        assert "team-panel" in client.get(f"{entrance.path}?{entrance.query}").text
        with room_socket(hall, code, FLAGS | {"ticket": fetch_ticket(client), "side": 0}) as socket:
            join(socket, "Pupil")
            view, seat, _ = socket.expect("serverDescribesTeams")
            sides.add(view["seats"][seat]["side"])
    assert sides == {0, 1}
    with room_socket(hall, code, FLAGS) as socket:
        assert refusal_of(socket, "userRequiresGame", "Stranger", "player") == "notInGame"
        join(socket, "Stranger", "spectator")
    with room_socket(hall, code) as socket:
        assert json.loads(socket.answer[2:])["data"]["code"] == "unknownRoom"
