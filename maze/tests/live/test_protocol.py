"""The maze over real sockets, on each server."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import pytest
import socketio
from websockets.exceptions import ConnectionClosed

from maze.tests.sockets import join, new_room, refusal_of, room_socket, stand, standings
from testkit.server import ROOT, fetch_ticket
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

POINT = '{"x":1,"y":1,"z":1}'
UPDATE = '{"time":0,"x":%s,"y":1,"z":5,"cx":1,"cy":0,"cz":0,"state":%s}'


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name):
    return start_shared_hall(server=server_name, env={"GAMEHALL_GAMES": "maze"})


@pytest.fixture(scope="module", autouse=True)
def stalled_room(hall):
    """A runner that stops reading, beside a stock client. Early, as the cut-off takes time."""
    code, heard = new_room(hall), {"times": [], "rooms": []}
    watcher = socketio.Client(reconnection=False)
    watcher.on("serverSendsUpdates", lambda _, time: heard["times"].append(time))
    watcher.on("serverDescribesRoom", heard["rooms"].append)
    watcher.connect(f"{hall.url}?room={code}", transports=["websocket"], wait_timeout=30)
    watcher.call("userRequiresGame", ("Watcher", "player"))
    with room_socket(hall, code, deaf=True) as stalled:
        join(stalled, "Stalled")
        yield watcher, heard
    watcher.disconnect()


def test_the_example_bot_wins_a_round_that_is_stored_and_can_be_replayed_at_once(hall):
    code = new_room(hall, size=3)
    command = [sys.executable, ROOT / "examples/maze_bot.py", hall.url, "--room", code]
    with room_socket(hall, code) as spectator, hall.client() as client:
        maze, _ = join(spectator, "Sam", "spectator")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            play, won, summary = spectator.expect("roundFinished")
            assert client.get(summary["replayUrl"]).status_code == 200
            replay = client.get(summary["replayUrl"] + "replay.json").json()
            assert bot.stdout.read() == f"I won! Replay: {summary['replayUrl']}\n"

    assert (won, summary["winner"]) == (False, "Theseus")
    assert 0 < summary["nextRoundInMs"] <= 12_000
    assert {round(play[-1]["x"] / 5), round(play[-1]["z"] / 5)} & {0, 6}
    assert (replay["version"], replay["maze"]) == (1, maze)
    stored = wait_until(lambda: hall.sql("SELECT name, link FROM gamehall_result"))
    assert stored == [("Theseus", summary["replayUrl"])]


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (f'["playerSendsUpdates",{UPDATE % ("1e999", 0)}]', "invalidArgument"),
        (f'["playerSendsUpdates",{UPDATE % (json.dumps("5"), 0)}]', "invalidArgument"),
        (f'["playerSendsUpdates",{UPDATE % (5, 256)}]', "invalidArgument"),
        ('["playerSendsUpdates"]', "invalidArgument"),
        (f'["playerShoots",{{"startPoint":{POINT},"endPoint":{POINT}}}]', "badBeam"),
        ('["playerWins",[{"time":1}]]', "notAtExit"),
        (f'["userRequiresGame","{"x" * 26}","player"]', "badName"),
        ('["userRequiresGame","Eve","referee"]', "invalidArgument"),
        (f'["playerSendsUpdates",{UPDATE % ("NaN", 0)}]', None),
        (f'["userRequiresGame","{"x" * 1_000_000}","player"]', None),
        (f'["playerShoots",{"[" * 7000}{"]" * 7000}]', None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_refused_or_ends_its_own_socket_and_hurts_nobody_else(hall, frame, code):
    room = new_room(hall)
    with room_socket(hall, room) as ada, room_socket(hall, room) as eve:
        _, me = join(ada, "Ada")
        join(eve, "Eve")
        if code:
            eve.wire.send("42" + frame)
            assert eve.expect("serverRefuses")[0]["code"] == code
            assert eve.call("clientPings") == []
        else:
            with pytest.raises(ConnectionClosed):
                eve.wire.send("42" + frame)
                eve.expect("nothing")
        assert ada.call("playerSendsUpdates", stand(me)) == []
        assert all(other["y"] == 1 for other in ada.expect("serverSendsUpdates")[0])


@pytest.mark.parametrize(
    "path", ["rounds/{}/", "rounds/{}/replay.json", "screen/{}/", "screen/%00/"]
)
def test_what_does_not_exist_is_not_found(hall, path):
    with hall.client() as client:
        assert client.get("/maze/" + path.format(uuid4())).status_code == 404


def test_a_socket_that_has_not_joined_cannot_move_shoot_or_win(hall):
    shot = {"startPoint": {"x": 0, "y": 1, "z": 0}, "endPoint": {"x": 1, "y": 1, "z": 0}}
    with BareSocket(hall) as stranger:
        assert refusal_of(stranger, "playerSendsUpdates", stand({"x": 5, "z": 5})) == "notRunning"
        assert refusal_of(stranger, "playerShoots", shot) == "notRunning"
        assert refusal_of(stranger, "playerWins") == "notAtExit"


def test_a_teleport_is_corrected_and_a_shot_that_names_its_victim_kills_nobody(hall):
    code = new_room(hall)
    with room_socket(hall, code) as ada, room_socket(hall, code) as bo:
        (_, me), (_, other) = join(ada, "Ada"), join(bo, "Bo")
        ada.emit("playerSendsUpdates", stand(me, time=7, x=me["x"] + 10))
        assert ada.expect("serverCorrectsPosition") == [
            {"x": me["x"], "y": 1, "z": me["z"], "time": 7}
        ]
        shot = {"startPoint": me, "endPoint": other, "shooter": "Ada", "victim": "Bo"}
        assert refusal_of(ada, "playerShoots", shot) == "shielded"


@pytest.mark.parametrize(
    ("query", "auth", "code"),
    [
        ("room=NOSUCH", None, "unknownRoom"),
        ("room=public-0", None, "unknownRoom"),
        ("room=%00", None, "unknownRoom"),
        (f"room={'A' * 16}-1", None, "unknownRoom"),
        ("rate=60", None, "badRate"),
        ("rate=20", {"feed": "fat"}, "invalidArgument"),
        ("rate=20", {"ticket": "forged"}, "invalidTicket"),
    ],
)
def test_a_connection_is_refused(hall, query, auth, code):
    with BareSocket(hall, f"/socket.io/?{query}", auth) as socket:
        assert json.loads(socket.answer.removeprefix("44"))["data"] == {"code": code}


def test_eight_sockets_ask_for_the_last_seat_at_once_and_one_gets_it(hall):
    code = new_room(hall, seats=2)
    with ExitStack() as stack, ThreadPoolExecutor(8) as threads:
        first, *rivals = (stack.enter_context(room_socket(hall, code.lower())) for _ in range(9))
        join(first, "First")
        answers = threads.map(lambda s: refusal_of(s, "userRequiresGame", "Me", "player"), rivals)
        assert sorted(answers, key=str) == [None] + ["roomFull"] * 7


def test_a_socket_that_drops_while_joining_leaves_nothing_behind(hall):
    code = new_room(hall, seats=1)
    for _ in range(10):
        with room_socket(hall, code) as flaky:
            flaky.emit("userRequiresGame", "Ada", "player")
            flaky.wire.close_socket()
    with room_socket(hall, code) as ada:
        wait_until(lambda: refusal_of(ada, "userRequiresGame", "Ada", "player") is None)
        assert standings(ada) == ["Ada"]


def test_a_secret_resumes_the_seat_of_a_full_room_and_a_ticket_is_taken(hall):
    code = new_room(hall, seats=1)
    with hall.client() as client:
        auth = {"ticket": fetch_ticket(client, "Ada")}
    with room_socket(hall, code, auth) as ada:
        ada.emit("userRequiresGame", "Ada", "player")
        auth["secret"] = ada.expect("serverAssignsRoom")[0]["secret"]
        _, me = ada.expect("serverAcceptsPlayer")
        ada.call("playerSendsUpdates", stand(me, x=me["x"] + 0.25))
    with room_socket(hall, code) as stranger, room_socket(hall, code, auth) as ada:
        assert refusal_of(stranger, "userRequiresGame", "Ada", "player") == "roomFull"
        _, again = join(ada, "Ada")
    assert (again["id"], again["x"]) == (me["id"], round(me["x"] + 0.25, 2))


def test_a_new_public_room_opens_when_all_are_full_and_spectators_get_the_busiest(hall):
    def seat(socket, kind):
        socket.emit("userRequiresGame", "Twin", kind)
        return socket.expect("serverAssignsRoom")[0]["code"]

    with ExitStack() as stack, hall.client() as client:
        sam, *runners = (stack.enter_context(BareSocket(hall)) for _ in range(18))
        assert [seat(runner, "player") for runner in runners] == ["public-1"] * 16 + ["public-2"]
        assert seat(sam, "spectator") == "public-1"
        listing = client.get("/maze/rooms").json()["rooms"]
        assert [(room["players"], room["freeSeats"], room["spectators"]) for room in listing] == [
            *((16, 0, 1), (1, 15, 0))
        ]
        assert seat(sam, "player") == "public-2"
        assert [name.endswith("[bot]") for name in sorted(standings(sam), key=len)].count(True) == 2


def test_a_stock_client_gets_the_lean_feed_if_it_asks(hall):
    client, heard = socketio.Client(reconnection=False), []
    client.on("poses", lambda *arguments: heard.append(arguments))
    url = f"{hall.url}?room={new_room(hall)}"
    client.connect(url, auth={"feed": "lean"}, transports=["websocket"], wait_timeout=30)
    client.call("userRequiresGame", ("Ada", "player"))
    wait_until(lambda: len(heard) > 1)
    client.disconnect()
    # The stock client calls each handler in a thread of its own.
    (full, roster), (changes,), *_ = sorted(heard, key=lambda arguments: arguments[0][8])
    assert (len(full), roster, len(changes)) == (19, [[1, "Ada"]], 9)


def test_a_client_that_stops_reading_is_cut_off_and_the_others_go_on(stalled_room):
    watcher, heard = stalled_room

    def names():
        return [[runner["name"] for runner in room["runners"]] for room in heard["rooms"]]

    wait_until(lambda: names()[-2:] == [["Watcher", "Stalled"], ["Watcher"]])
    count = len(heard["times"])
    wait_until(lambda: len(heard["times"]) > count + 10)
    assert watcher.connected
