"""The analysis board's best lines, over HTTP with real Stockfish."""

import chess
import pytest

from chess_app.tests.driving import BEFORE_SCHOLARS_MATE, MATE_IN_ONE, seated, set_moves, state
from chess_app.tests.people import Person
from testkit.server import csrf_token

BLACK_MATES = "r7/8/8/8/8/6k1/8/7K b - - 0 1"


def ask(client, fen=MATE_IN_ONE, **fields):
    headers = {"X-CSRFToken": csrf_token(client), "Accept": "application/problem+json"}
    return client.post("/chess/board/lines", data={"fen": fen, **fields}, headers=headers).json()


def test_a_visitor_gets_three_legal_lines_with_the_best_first(hall):
    lines = ask(hall.client(), BLACK_MATES)["lines"]
    assert lines[0] == {"cp": -1000, "mate": 1, "moves": ["a8a1"]}
    assert len({line["moves"][0] for line in lines}) == 3
    for line in lines:
        board = chess.Board(BLACK_MATES)
        for uci in line["moves"]:
            board.push_uci(uci)


@pytest.mark.parametrize(
    ("fen", "count"),
    [
        ("R6k/8/6K1/8/8/8/8/8 b - - 1 1", 0),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", 0),
        ("7k/8/6K1/8/8/8/8/R7 b - - 0 1", 1),
        ("7k/8/6K1/8/8/8/8/R7 b - - 120 90", 1),
        ("7k/8/8/8/8/8/8/K7 w - - 0 1", 3),
    ],
    ids=["mate", "stalemate", "one move", "past fifty moves", "bare kings"],
)
def test_a_position_has_no_more_lines_than_moves(hall, fen, count):
    assert len(ask(hall.client(), fen)["lines"]) == count


@pytest.mark.parametrize(
    "fen",
    [
        "",
        f"{MATE_IN_ONE}\nquit",
        "8/8/8/8/8/8/8/K7 w - - 0 1",
        "R6k/8/6K1/8/8/8/8/8 w - - 0 1",
        "P6k/8/6K1/8/8/8/8/8 w - - 0 1",
        "7k/8/6K1/8/8/8/8/8 w KQ - 0 1",
    ],
)
def test_what_is_no_position_never_reaches_the_engine(hall, fen):
    assert ask(hall.client(), fen)["code"] == "badFen"
    assert "Replacing a chess engine" not in hall.log


def test_both_players_of_a_running_game_get_none(hall):
    ada, bo = Person(hall, "Ada"), Person(hall, "Bo")
    key = ada.begin(bo)
    assert {ask(one.client, practice="true")["code"] for one in (ada, bo)} == {"noHelp"}
    hall.sql("update chess_app_game set reason = 'aborted' where key = ?", key)
    assert ask(ada.client)["lines"]


def test_a_scored_game_becomes_practice_only_if_its_player_agrees(hall):
    client = seated(hall)
    set_moves(hall, state(client)["game"], BEFORE_SCHOLARS_MATE)
    assert ask(client)["code"] == "scoredGame"
    assert ask(client, "nonsense", practice="true")["code"] == "badFen"
    assert not state(client)["practice"]
    assert ask(client, state(client)["fen"], practice="true")["lines"][0]["moves"] == ["h5f7"]
    assert ask(client)["lines"]
    client.post("/move", content="h5f7").raise_for_status()
    game = state(client)["game"]
    assert hall.sql("select practice, score from chess_app_game where id = ?", game) == [(1, None)]


def test_a_hall_without_stockfish_says_so_and_costs_no_score(start_hall, tmp_path):
    program = tmp_path / "stockfish"
    program.touch(0o755)
    client = seated(start_hall(env={"GAMEHALL_STOCKFISH": str(program)}))
    program.unlink()
    refusal = ask(client, practice="true")
    assert (refusal["code"], "apt install stockfish" in refusal["detail"]) == ("noEngine", True)
    assert not state(client)["practice"]


def test_a_loop_is_slowed_down(hall):
    client = Person(hall, "Loop").client
    # Twice the limit, since a minute may end on the way.
    assert any(ask(client, "")["code"] == "tooManyRequests" for _ in range(182))
