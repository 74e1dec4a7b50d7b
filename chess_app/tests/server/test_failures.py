"""A real server whose engine, database or process fails in the middle of a game."""

import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import chess
import psutil
import pytest

from chess_app.tests.driving import begin, seated, state, stockfish_path
from testkit.waiting import is_gone, wait_until

ONE_PATIENT_ENGINE = {"GAMEHALL_CHESS_ENGINES": "1", "GAMEHALL_CHESS_DEADLINE_S": "60"}


@pytest.fixture
def background():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def started_engine(hall):
    seated(hall).post("/move", content="e2e4").raise_for_status()
    [engine] = psutil.Process(hall.process.pid).children()
    return engine


def moving(background, client, uci):
    """The answer to come, once the move is stored and the engine is thinking about it."""
    answer = background(client.post, "/move", content=uci)
    wait_until(lambda: state(client)["moves"] == [uci])
    return answer


def test_a_reply_to_a_move_that_was_taken_back_is_dropped(start_hall, background):
    hall = start_hall(env=ONE_PATIENT_ENGINE)
    engine, client = started_engine(hall), seated(hall)
    engine.suspend()
    first = moving(background, client, "e2e4")
    assert client.post("/move", content="d2d4").status_code == 406
    assert client.post("/chess/takeback").text == chess.STARTING_FEN
    second = moving(background, client, "d2d4")
    engine.resume()
    assert chess.Board(first.result().text).piece_at(chess.E2)
    assert second.result().text == state(client)["fen"]
    now = state(client)
    assert (now["moves"][0], len(now["moves"]), now["revision"]) == ("d2d4", 2, 4)


@pytest.mark.parametrize("killed", [True, False], ids=["killed", "hung"])
def test_the_game_goes_on_when_the_engine_fails_in_a_search(start_hall, background, killed):
    env = ONE_PATIENT_ENGINE | ({} if killed else {"GAMEHALL_CHESS_DEADLINE_S": "2"})
    hall = start_hall(env=env)
    engine, client = started_engine(hall), seated(hall)
    engine.suspend()
    answer = moving(background, client, "e2e4")
    if killed:
        engine.kill()
    assert chess.Board(answer.result().raise_for_status().text).ply() == 2
    assert state(client)["ending"] is None
    assert is_gone(engine)
    assert "Traceback" not in hall.log


def test_the_clock_stands_while_a_hint_waits_for_a_stuck_engine(start_hall, background):
    hall = start_hall(env=ONE_PATIENT_ENGINE)
    engine, client = started_engine(hall), seated(hall, clock="600")
    engine.suspend()
    hint = background(client.post, "/chess/hint")
    wait_until(lambda: not state(client)["clock"]["running"])
    assert not state(client)["practice"]
    engine.resume()
    assert hint.result().status_code == 200
    now = state(client)
    assert (now["clock"]["running"], now["practice"]) == (True, True)


def test_while_no_engine_starts_the_move_stands_and_the_clock_too(start_hall, tmp_path):
    program = tmp_path / "stockfish"
    program.write_text("#!/bin/sh\nexit 1\n")
    program.chmod(0o700)
    hall = start_hall(env={"GAMEHALL_STOCKFISH": str(program)})
    client = seated(hall, clock="60")
    assert client.post("/move", content="e2e4").status_code == 503
    now = state(client)
    assert (now["moves"], now["clock"]["running"]) == (["e2e4"], False)

    program.unlink()
    assert "apt install stockfish" in client.get("/settings.html").text
    refused = begin(hall.client())
    assert (refused.status_code, "apt install stockfish" in refused.text) == (503, True)

    program.symlink_to(stockfish_path())
    assert chess.Board(client.post("/move", content="00").text).ply() == 2


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_no_engine_outlives_the_server_and_no_move_is_lost(start_hall, server_name, how):
    hall = start_hall(env=ONE_PATIENT_ENGINE, server=server_name)
    engine, client = started_engine(hall), seated(hall)
    fen = client.post("/move", content="e2e4").text
    hall.stop(how)
    wait_until(lambda: is_gone(engine))
    assert "Traceback" not in hall.log
    hall.start()
    assert client.get("/game_end").text == fen


def test_time_that_the_server_was_down_is_not_the_players(start_hall):
    hall = start_hall()
    client = seated(hall, clock="600")
    wait_until(lambda: state(client)["clock"]["leftMs"] < 600_000)
    began_s = time.monotonic()
    before_ms = state(client)["clock"]["leftMs"]
    hall.stop(signal.SIGKILL)
    down_s = time.monotonic()
    time.sleep(2)
    down_s = time.monotonic() - down_s
    hall.start()
    after_ms = state(client)["clock"]["leftMs"]
    assert before_ms - after_ms <= (time.monotonic() - began_s - down_s) * 1000
    wait_until(lambda: state(client)["clock"]["leftMs"] < after_ms)


def test_a_locked_database_is_a_503_and_the_game_goes_on_afterwards(start_hall, background):
    hall = start_hall(env={"GAMEHALL_DATABASE_WAIT_S": "1"})
    client = seated(hall, clock="600")
    with closing(sqlite3.connect(hall.data_dir / "gamehall.sqlite3", timeout=30)) as other:
        other.execute("begin immediate")
        new_game = background(begin, hall.client())
        assert client.post("/move", content="e2e4").status_code == 503
        assert new_game.result().status_code == 503
        assert client.get("/game_end").text == chess.STARTING_FEN
    assert client.post("/move", content="e2e4").status_code == 200


def test_forty_games_at_once_start_no_more_engines_than_the_pool_has(start_hall):
    hall = start_hall(env={"GAMEHALL_CHESS_ENGINES": "2"})
    clients = [seated(hall, level=8) for _ in range(40)]
    with ThreadPoolExecutor(40) as pool:
        answers = pool.map(lambda client: client.post("/move", content="e2e4"), clients)
    assert {answer.status_code for answer in answers} == {200}
    assert len(psutil.Process(hall.process.pid).children()) == 2
