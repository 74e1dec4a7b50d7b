"""Which solutions count as an example of a theme, and how hard they are."""

import chess
import pytest

from chess_app.library.rules.difficulty import difficulty_at, difficulty_of
from chess_app.library.rules.mates import mates_in_one, mates_in_two
from chess_app.library.rules.puzzle import Difficulty, Theme
from chess_app.library.rules.themes import theme_of

BACK_RANK = """
    . . . . . . k .
    . . . . . p p p
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . P P P
    . . . R . . K .
"""
LOOSE_KNIGHT = """
    . . . . . . k .
    . . . . . p p .
    . . . . . . . p
    . . . n . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . P P P
    . . . R . . K .
"""
KNIGHT_FORK = """
    . . r . . . k .
    . . . . . p p p
    . . . . . . . .
    . . . N . . . .
    . . . . . . . .
    . . . . . . . .
    P . . . . P P P
    . . . . . . K .
"""
QUEEN_BEFORE_KING = """
    . . . . k . . .
    . . . . . p p .
    . . . . q . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . K P .
    R . . . . . . .
"""
PINNED_KNIGHT = """
    . . . . k . . .
    . p . . . p . .
    . . n . . . . .
    . B . . . . . .
    . . . P . . . .
    . . . . . . . .
    . . . . . P . .
    . . . . . . K .
"""
PINNED_GUARD = """
    . . . . . . k .
    . . . . . p . .
    . . . . . . n .
    . . . . . . . .
    . . . . . . . .
    . B . . . . . .
    . . . . . . . .
    . K . . . . R .
"""


def drawn(picture, **changes):
    """White is to move. A change puts a piece on a square, or with "" takes it away."""
    board = chess.Board(None)
    for square, symbol in zip(
        map(chess.square_mirror, chess.SQUARES), picture.split(), strict=True
    ):
        board.set_piece_at(square, None if symbol == "." else chess.Piece.from_symbol(symbol))
    for name, symbol in changes.items():
        piece = chess.Piece.from_symbol(symbol) if symbol else None
        board.set_piece_at(chess.parse_square(name), piece)
    assert board.is_valid()
    return board


def line_on(board, sans):
    played = board.copy()
    return [played.push_san(san) for san in sans.split()]


def theme(board, sans):
    """The same for Black, on the mirrored board."""
    line = line_on(board, sans)
    flip = chess.square_mirror
    mirrored = [chess.Move(flip(move.from_square), flip(move.to_square)) for move in line]
    assert theme_of(board.mirror(), mirrored) == theme_of(board, line)
    return theme_of(board, line)


def test_a_mate_is_named_by_its_length():
    assert theme(drawn(BACK_RANK), "Rd8#") == Theme.MATE_IN_ONE
    assert theme(drawn(BACK_RANK, d2="R", a8="r"), "Rd8+ Rxd8 Rxd8#") == Theme.MATE_IN_TWO
    assert theme(drawn(BACK_RANK, h7=""), "Rd8+") is None


def test_every_mate_is_found():
    two_rooks, doubled = drawn(BACK_RANK, a1="R"), drawn(BACK_RANK, d2="R", a8="r")
    assert {two_rooks.san(move) for move in mates_in_one(two_rooks)} == {"Ra8#", "Rd8#"}
    assert mates_in_one(doubled) == []
    assert mates_in_two(doubled) == line_on(doubled, "Rd8+")


def test_a_stalemate_is_no_mate_in_two():
    board = drawn(". " * 64, h8="k", f7="K", g1="Q")
    assert board.parse_san("Qg6") not in mates_in_two(board)
    assert board.parse_san("Qg5") in mates_in_two(board)


def test_a_free_piece_is_unguarded_and_no_pawn():
    assert theme(drawn(LOOSE_KNIGHT), "Rxd5") == Theme.FREE_PIECE
    assert theme(drawn(LOOSE_KNIGHT, e6="p"), "Rxd5") is None
    assert theme(drawn(LOOSE_KNIGHT, d5="p"), "Rxd5") is None


def test_winning_back_a_piece_is_no_free_piece():
    assert theme(drawn(LOOSE_KNIGHT, a7="r"), "Rxd5") is None


def test_a_guard_behind_the_taker_counts():
    assert theme(drawn(LOOSE_KNIGHT, d1="r", d3="R", g1="", g3="K", a3="R"), "Rxd5") is None


def test_a_fork_ends_with_the_forker_taking_one_of_its_targets():
    assert theme(drawn(KNIGHT_FORK), "Ne7+ Kf8 Nxc8") == Theme.FORK
    assert theme(drawn(KNIGHT_FORK, h3="B"), "Ne7+ Kf8 Bxc8") is None


def test_a_fork_that_only_trades_or_begins_by_taking_a_piece_is_none():
    assert theme(drawn(KNIGHT_FORK, c8="b", a8="r"), "Ne7+ Kf8 Nxc8") is None
    assert theme(drawn(KNIGHT_FORK, e7="n"), "Nxe7+ Kf8 Nxc8") is None


@pytest.mark.parametrize("rest", ["Kd7 Rxe6", "Qxe1+ Kxe1"])
def test_a_pin_wins_the_queen_where_she_stands_or_when_she_takes(rest):
    assert theme(drawn(QUEEN_BEFORE_KING), f"Re1 {rest}") == Theme.PIN


def test_an_attack_on_a_piece_is_a_pin_only_if_the_piece_cannot_run():
    assert theme(drawn(PINNED_KNIGHT), "d5 Ke7 dxc6") == Theme.PIN
    assert theme(drawn(PINNED_KNIGHT, e8="", f8="k"), "d5 Ke7 dxc6") is None


def test_a_king_in_front_makes_a_skewer_and_no_pin():
    assert theme(drawn(QUEEN_BEFORE_KING, e8="q", e6="k"), "Re1+ Kf6 Rxe8") is None


def test_a_pinned_guard_guards_nothing():
    assert theme(drawn(PINNED_GUARD), "Rxg6+") == Theme.PIN
    assert theme(drawn(PINNED_GUARD, h7="p"), "Rxg6+") is None
    assert theme(drawn(PINNED_GUARD, b3="", a3="B"), "Rxg6+") is None


def test_a_capture_that_wins_anyway_is_not_won_by_the_pin():
    assert theme(drawn(PINNED_GUARD, g6="r", g1="R", h5="P"), "hxg6") is None


def test_what_hides_the_first_move_makes_a_puzzle_harder():
    def difficulty(board, sans):
        return difficulty_of(board, line_on(board, sans))

    assert difficulty(drawn(KNIGHT_FORK), "Ne7+ Kf8 Nxc8") == Difficulty.EASY
    assert difficulty(drawn(PINNED_KNIGHT), "d5 Ke7 dxc6") == Difficulty.MEDIUM
    assert difficulty(drawn(QUEEN_BEFORE_KING), "Re1 Kd7 Rxe6") == Difficulty.HARD


def test_lichess_ratings_fall_into_four_bands():
    bands = [difficulty_at(rating) for rating in (999, 1000, 1399, 1400, 1799, 1800)]
    assert bands == ["easy", "medium", "medium", "hard", "hard", "expert"]
