import random

import chess
import pytest

from chess_app.rules.solutions import Solution, follow, make_solution, write_line
from gamehall.refusal import Refused

LADDER = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"
IN_TWO = Solution(LADDER, ("a2a7", "h8g8", "b1b8"))
TWO_MATES = Solution("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", ("a1a8",))
FORK = Solution("r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", ("d5c7", "e8d7", "c7a8"))


def test_the_reply_is_played_and_the_last_move_solves():
    halfway = follow(FORK, ["d5c7"])
    assert (halfway.line, halfway.expected, halfway.is_solved) == (("d5c7", "e8d7"), "c7a8", False)
    assert follow(FORK, ["d5c7", "c7a8"]).is_solved


def test_moves_after_a_wrong_one_are_not_looked_at():
    progress = follow(FORK, ["d5c7", "h2h4", "c7a8"])
    assert (progress.line, progress.wrong, progress.is_solved) == (("d5c7", "e8d7"), "h2h4", False)


def test_any_mate_is_the_mate():
    assert follow(TWO_MATES, ["b1b8"]).is_solved
    assert follow(Solution(TWO_MATES.fen, ("a1a7", "h7h6", "a7f7")), ["b1b8"]).is_solved


def test_another_mate_in_two_is_played_out():
    assert follow(IN_TWO, ["b1b7"]).line == ("b1b7", "h8g8")
    assert follow(IN_TWO, ["b1b7", "a2a8"]).is_solved
    assert follow(IN_TWO, ["b1b7", "a2a7"]).wrong == "a2a7"


def test_a_slower_mate_and_a_stalemate_are_wrong():
    assert follow(IN_TWO, ["a2a6"]).wrong == "a2a6"
    queen = Solution("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", ("f6f7", "h8h7", "g1g7"))
    assert follow(queen, ["g1g6"]).wrong == "g1g6"


def test_a_promotion_must_be_to_the_right_piece():
    knight = Solution("8/2q1P1k1/8/8/8/8/7P/4K3 w - - 0 1", ("e7e8n", "g7f7", "e8c7"))
    assert follow(knight, ["e7e8"]).wrong == "e7e8q"
    assert follow(knight, ["e7e8n", "e8c7"]).is_solved


@pytest.mark.parametrize("move", ["d5d6", "0000", "Nc7"])
def test_an_illegal_move_is_refused_and_is_no_miss(move):
    with pytest.raises(Refused):
        follow(FORK, [move])


def test_a_last_reply_is_dropped_unless_that_side_solves():
    moves = [*FORK.moves, "d7c6"]
    assert make_solution(FORK.fen, moves) == make_solution(FORK.fen, moves, chess.WHITE) == FORK
    for_black = make_solution(FORK.fen, moves, chess.BLACK)
    assert (for_black.last_move, for_black.moves) == ("d5c7", tuple(moves[1:]))


def test_the_side_that_mates_solves():
    fools = make_solution(chess.STARTING_FEN, ["f2f3", "e7e5", "g2g4", "d8h4"], chess.WHITE)
    assert write_line(fools.fen, fools.moves) == "1... e5 2. g4 Qh4#"


@pytest.mark.parametrize(
    ("fen", "moves", "code"),
    [
        (LADDER, [], "noSolution"),
        (LADDER, ["a2a3"] * 21, "longSolution"),
        (LADDER, ["a2b3"], "illegalMove"),
        ("8/8/8/8/8/8/8/R6K w - - 0 1", ["a1a2"], "badFen"),
    ],
)
def test_what_is_no_puzzle_says_why(fen, moves, code):
    with pytest.raises(Refused) as refusal:
        make_solution(fen, moves)
    assert refusal.value.code == code


def test_taking_every_answer_solves_any_line():
    rng = random.Random(1)
    for _ in range(30):
        board = chess.Board(rng.choice([chess.STARTING_FEN, LADDER, FORK.fen]))
        for _ply in range(rng.randint(1, 20)):
            if not board.is_game_over():
                board.push(rng.choice(list(board.legal_moves)))
        solution = make_solution(board.root().fen(), [move.uci() for move in board.move_stack])
        own = []
        while not (progress := follow(solution, own)).is_solved:
            own.append(progress.expected)
        assert progress.line == solution.moves
