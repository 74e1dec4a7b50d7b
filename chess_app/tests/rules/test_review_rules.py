import io

import chess
import chess.pgn
import pytest
from chess.engine import Cp, Mate

from chess_app.rules.evaluation import Evaluation
from chess_app.rules.pgn.reader import split_games
from chess_app.rules.pgn.writer import write_pgn
from chess_app.rules.positions import replay, write_moves
from chess_app.rules.review import (
    Assessment,
    accuracy,
    assess_without_engine,
    fault,
    judge,
    summarise,
)

FOOLS_MATE = replay(chess.STARTING_FEN, "f2f3 e7e5 g2g4 d8h4")
ASSESSED = [
    Assessment(Evaluation(30), "e2e4"),
    Assessment(Evaluation(-50), "e7e5"),
    Assessment(Evaluation(60), "b1c3"),
    Assessment(Evaluation(-1000, 1), "d8h4"),
    assess_without_engine(FOOLS_MATE),
]


@pytest.mark.parametrize(
    ("score", "percent"),
    [(Cp(0), 50), (Cp(100), 59.1026), (Cp(-300), 24.8874), (Cp(5000), 97.5447), (Mate(-3), 2.4553)],
)
def test_win_percent(score, percent):
    assert Evaluation.of(score).win_percent == pytest.approx(percent, abs=1e-3)


@pytest.mark.parametrize(("drop", "percent"), [(-5, 100), (0, 100), (10, 64.583), (95, 0)])
def test_accuracy(drop, percent):
    assert accuracy(drop) == pytest.approx(percent, abs=1e-2)


def test_faults_begin_at_five_ten_and_fifteen_points():
    assert [fault(drop) for drop in (4.99, 5, 9.99, 10, 14.99, 15)] == [
        None,
        "inaccuracy",
        "inaccuracy",
        "mistake",
        "mistake",
        "blunder",
    ]


def test_each_move_is_judged_from_its_own_side_and_the_best_move_is_never_a_fault():
    verdicts = judge(FOOLS_MATE, ASSESSED)
    assert [(verdict.fault, verdict.better) for verdict in verdicts] == [
        ("inaccuracy", "e2e4"),
        (None, None),
        ("blunder", "b1c3"),
        (None, None),
    ]
    assert summarise(verdicts, "w").faults == {"blunder": 1, "mistake": 0, "inaccuracy": 1}
    assert summarise(verdicts, "w").accuracy < 40
    assert summarise(verdicts, "b").accuracy == 100
    assert summarise([], "w").accuracy is None


def test_an_annotated_game_reads_back_with_its_names_as_text():
    name = 'A "] \\ {밥}'
    text = write_pgn(
        chess.STARTING_FEN, write_moves(FOOLS_MATE.move_stack), {"White": name}, ASSESSED
    )
    game = chess.pgn.read_game(io.StringIO(text))
    blunder = list(game.mainline())[2]
    assert (game.errors, game.headers["White"]) == ([], name)
    assert blunder.nags == {chess.pgn.NAG_BLUNDER}
    assert blunder.eval().white() == Mate(-1)
    assert blunder.parent.variations[1].san() == "Nc3"
    [entry] = split_games(text)
    assert (entry.tags["White"], entry.board().move_stack) == (name, FOOLS_MATE.move_stack)
