"""The three games on two nodes behind nginx, while nodes are killed and replaced."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psutil
import pytest

from chess_app.tests import driving as chess_player
from dogs.tests.client import LOOT_CONFIG, Api, Owner, config_flags
from maze.tests.sockets import join, new_room, room_socket
from testkit.raw_http import RawConnection, head
from testkit.server import SERVERS, Hall, fetch_ticket, is_listening
from testkit.waiting import wait_until
from tests.playing import run_out

FOREVER = LOOT_CONFIG | {"dogRetirementTime": 3600}
GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O *"


def through(hall, owner):
    return Owner(Api(hall), {"authToken": owner.token, "playerId": owner.id})


def seat_in(hall, code):
    """Joins as a page does, which tries again while the room is between nodes."""

    def attempt():
        socket = room_socket(hall, code)
        return socket if socket.answer.startswith("40") else socket.wire.close()

    socket = wait_until(attempt, every_s=0.2)
    return socket, *join(socket, "Runner")


def test_any_node_answers_for_any_game(start_cluster, tmp_path):
    cluster = start_cluster(*config_flags(tmp_path, FOREVER), "--no-randomize-spawn-points")
    first, second = cluster.nodes

    rex = Api(first).join("Rex")
    assert through(second, rex).names() == ["Rex"]
    fido = Api(second).join("Fido")
    assert through(cluster, fido).names() == rex.names() == ["Rex", "Fido"]
    with fido.socket() as socket:
        assert len(socket.expect("state")[0]["players"]) == 2
        through(second, rex).move("L")
        assert socket.expect("changes")
    wait_until(lambda: rex.dog()["pos"] == [-0.4, 0])
    assert not Owner(Api(second), {"authToken": "0" * 32, "playerId": 0}).is_known()

    board = chess_player.seated(first)
    fen = second.client(cookies=board.cookies).post("/move", content="e2e4").text
    assert cluster.client(cookies=board.cookies).get("/game_end").text == fen

    code = new_room(cluster, size=3)
    watcher = room_socket(first, code)
    join(watcher, "Watcher", "spectator")
    summary = run_out(*seat_in(second, code))
    assert summary["winner"] == watcher.expect("roundFinished")[2]["winner"] == "Runner"
    # The other node learns of the replay from the database, a moment after the runners do.
    wait_until(lambda: second.client().get(summary["replayUrl"]).is_success)


def test_a_tick_reaches_a_session_that_another_node_has_only_just_opened(start_cluster, tmp_path):
    flags = (*config_flags(tmp_path, FOREVER), "--no-randomize-spawn-points", "--tick-period", 0)
    first, second = start_cluster(*flags).nodes
    for number in range(5):
        rex = Api(first).join("Rex", room=f"room{number}")
        rex.move("L")
        Api(second).tick(1000)
        assert rex.dog()["pos"] == [-0.4, 0]


def test_the_games_of_a_killed_node_go_on_at_the_other(start_cluster, tmp_path):
    flags = (*config_flags(tmp_path, FOREVER), "--no-randomize-spawn-points")
    one_engine = {"GAMEHALL_CHESS_ENGINES": "1", "GAMEHALL_CHESS_DEADLINE_S": "60"}
    cluster = start_cluster(*flags, "--save-state-period", 100, env=one_engine)
    first, second = cluster.nodes
    # Alone for now, the first node takes the room of each game, and the review.
    second.stop()
    rex = Api(first).join("Rex")
    rex.move("L")
    wait_until(lambda: '"pos":[-0.4,0.0]' in str(cluster.sql("select content from dogs_snapshot")))
    code = new_room(first)
    runner, old_maze, _ = seat_in(first, code)
    board = chess_player.seated(first)
    fen = board.post("/move", content="e2e4").text
    # The review cannot finish here, however fast the machine.
    [engine] = psutil.Process(first.process.pid).children()
    engine.suspend()
    review = chess_player.upload(board, GAME).headers["location"]
    wait_until(lambda: cluster.sql("select 1 from chess_app_review where lease != '' and not done"))
    first.stop(signal.SIGKILL)
    engine.kill()
    assert cluster.sql("select done from chess_app_review") == [(False,)]
    second.start()

    # Nobody asks for the dogs. Their session moves once its lease has run out.
    [(dead,)] = cluster.sql("select node from gamehall_lease where room = 'dogs:map1'")
    moved = "select 1 from gamehall_lease where room = 'dogs:map1' and node != ?"
    wait_until(lambda: cluster.sql(moved, dead))
    assert through(cluster, rex).dog()["pos"] == [-0.4, 0]

    _, new_maze, _ = seat_in(cluster, code)
    assert new_maze != old_maze
    assert cluster.client(cookies=board.cookies).get("/game_end").text == fen
    wait_until(lambda: cluster.sql("select done from chess_app_review") == [(True,)], 90)
    assert cluster.client().get(review).status_code == 200
    runner.wire.close()


def test_a_rolling_upgrade_loses_nothing(start_cluster, tmp_path):
    flags = (*config_flags(tmp_path, FOREVER), "--save-state-period", 10**7)
    cluster = start_cluster(*flags)
    dogs = [Api(node).join("Rex", room=f"room{i}") for i, node in enumerate(cluster.nodes)]
    for dog in dogs:
        dog.move("L")
        wait_until(lambda dog=dog: dog.dog()["speed"] == [0, 0])
    places = [dog.dog()["pos"] for dog in dogs]
    done, statuses = Event(), set()

    def poll(dog):
        while not done.wait(0.02):
            statuses.add(dog.get("game/state").status_code)

    with ThreadPoolExecutor() as pool:
        polls = [pool.submit(poll, through(cluster, dog)) for dog in dogs]
        try:
            for node in cluster.nodes:
                assert node.stop(signal.SIGTERM) == 0
                assert "Traceback" not in node.log
                node.start()
                # nginx leaves a node alone for its `fail_timeout`.
                done.wait(3)
        finally:
            done.set()
    assert [each.result() for each in polls] == [None, None]
    assert statuses == {200}
    assert [through(cluster, dog).dog()["pos"] for dog in dogs] == places


@pytest.mark.parametrize("server", SERVERS)
def test_a_node_that_shuts_down_answers_what_it_has_forwarded(start_cluster, tmp_path, server):
    cluster = start_cluster(*config_flags(tmp_path, FOREVER))
    leaving, slow = sorted(cluster.nodes, key=lambda node: node.server != server)
    rex = through(leaving, Api(slow).join("Rex"))
    assert rex.names() == ["Rex"]
    slow.process.send_signal(signal.SIGSTOP)
    headers = ["Host: localhost", f"Authorization: Bearer {rex.token}"]
    with RawConnection(leaving, head("GET /api/v1/game/state HTTP/1.1", *headers)) as state:
        # A node that has answered a later request has read this one.
        assert leaving.client().get("/healthz").status_code == 200
        leaving.process.send_signal(signal.SIGTERM)
        wait_until(lambda: not is_listening(leaving.port), every_s=0.01)
        slow.process.send_signal(signal.SIGCONT)
        assert state.read_answer().status == 200
    assert leaving.process.wait(30) == 0
    assert "Traceback" not in leaving.log


def test_a_hall_moves_from_sqlite_to_postgresql_and_back_with_all_but_the_logins(
    start_hall, postgres, tmp_path
):
    old = start_hall()
    anna = old.client()
    chess_player.win(old, anna, username="Ünal 밥")
    rex = Api(old).join("Rex", ticket=fetch_ticket(anna))
    run_out(*seat_in(old, new_room(old, size=3)))
    old.admin_client()
    old.stop()
    assert old.manage("backup", tmp_path / "hall.zip").returncode == 0

    moved = Hall(tmp_path / "moved", env={"DATABASE_URL": postgres.new_database()})
    assert moved.manage("restore", tmp_path / "hall.zip").stderr == ""
    assert moved.manage("backup", tmp_path / "again.zip").stderr == ""
    back = Hall(tmp_path / "back")
    assert back.manage("restore", tmp_path / "again.zip").stderr == ""
    for (table,) in old.sql("select name from sqlite_master where type = 'table'"):
        if table not in ("django_migrations", "sqlite_sequence", "gamehall_onetimecode"):
            rows = f"select * from {table}"
            if table == "gamehall_loginsession":
                rows += " where user_id is null"
            assert decoded(back.sql(rows)) == decoded(old.sql(rows)), table

    with moved:
        assert "Ünal 밥" in moved.client(cookies=anna.cookies).get("/profile/").text
        assert through(moved, rex).names() == ["Rex"]
        assert fetch_ticket(moved.client(), "A new row")


def decoded(rows):
    """PostgreSQL sorts the keys of JSON, so equal values may differ as text."""
    return [[json.loads(v) if str(v).startswith(("[", "{")) else v for v in row] for row in rows]
