"""The kinds of puzzle, each with a quick look for its first move. Few positions pass that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import chess

from chess_app.library.rules import themes
from chess_app.library.rules.material import WORTH, after, is_safe, worth_at
from chess_app.library.rules.mates import is_mated_next
from chess_app.library.rules.puzzle import Theme

ATTACKERS = (chess.PAWN, chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN)
MOST_REPLIES_TO_A_CHECK = 2


@dataclass(frozen=True)
class Kind:
    theme: Theme
    plies: int
    most_pieces: int
    candidates: Callable[[chess.Board], Iterator[chess.Move]]


def _free_captures(board: chess.Board) -> Iterator[chess.Move]:
    return (move for move in _captures(board) if themes.takes_free_piece(board, move))


def _captures_past_pins(board: chess.Board) -> Iterator[chess.Move]:
    return (move for move in _captures(board) if themes.takes_past_pinned_guard(board, move))


def _mates(board: chess.Board) -> Iterator[chess.Move]:
    return (move for move in _checks(board) if board.gives_checkmate(move))


def _checks_before_mate(board: chess.Board) -> Iterator[chess.Move]:
    for move in _checks(board):
        later = after(board, move)
        if later.legal_moves.count() <= MOST_REPLIES_TO_A_CHECK and is_mated_next(later):
            yield move


def _forks(board: chess.Board) -> Iterator[chess.Move]:
    """By a pawn or a knight, or with check."""
    pieces = list(chess.scan_forward(_pieces_to_win(board)))
    for kind in ATTACKERS:
        once = twice = 0
        for square in pieces:
            reach = _attacking(board, kind, square)
            once, twice = once | reach, twice | once & reach
        if kind > chess.KNIGHT:
            twice &= _attacking(board, kind, _king_to_attack(board))
        for move in _moves_of(board, kind, twice):
            if _is_trick(board, move) and themes.forked(board, move):
                yield move


def _pins(board: chess.Board) -> Iterator[chess.Move]:
    """By a smaller piece, on one that stands next in line to its king or queen."""
    pieces, in_line = _pieces_to_win(board), 0
    for big in chess.scan_forward(pieces & (board.kings | board.queens)):
        in_line |= _attacking(board, chess.QUEEN, big) & pieces & ~board.kings
    for square in chess.scan_forward(in_line):
        for kind in (each for each in ATTACKERS if WORTH[each] < worth_at(board, square)):
            for move in _moves_of(board, kind, _attacking(board, kind, square)):
                if _is_trick(board, move) and themes.pinned(board, move):
                    yield move


def _is_trick(board: chess.Board, move: chess.Move) -> bool:
    return worth_at(board, move.to_square) < themes.PIECE and is_safe(board, move)


def _captures(board: chess.Board) -> Iterator[chess.Move]:
    return board.generate_legal_moves(to_mask=_pieces_to_win(board))


def _checks(board: chess.Board) -> Iterator[chess.Move]:
    for kind in ATTACKERS:
        yield from _moves_of(board, kind, _attacking(board, kind, _king_to_attack(board)))


def _moves_of(board: chess.Board, kind: chess.PieceType, squares: int) -> Iterator[chess.Move]:
    if squares and (pieces := board.pieces_mask(kind, board.turn)):
        yield from board.generate_legal_moves(pieces, squares)


def _pieces_to_win(board: chess.Board) -> int:
    return board.occupied_co[not board.turn] & ~board.pawns


def _king_to_attack(board: chess.Board) -> chess.Square:
    return chess.lsb(board.pieces_mask(chess.KING, not board.turn))


def _attacking(board: chess.Board, kind: chess.PieceType, square: chess.Square) -> int:
    """The squares from which such a piece of the side to move would attack `square`."""
    if kind == chess.PAWN:
        return chess.BB_PAWN_ATTACKS[not board.turn][square]
    if kind == chess.KNIGHT:
        return chess.BB_KNIGHT_ATTACKS[square]
    occupied, squares = board.occupied, 0
    if kind != chess.ROOK:
        squares |= chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied]
    if kind != chess.BISHOP:
        squares |= chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
        squares |= chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied]
    return squares


KINDS = (
    Kind(Theme.PIN, 3, 24, _pins),
    Kind(Theme.PIN, 1, 24, _captures_past_pins),
    Kind(Theme.MATE_IN_TWO, 3, 22, _checks_before_mate),
    Kind(Theme.FORK, 3, 20, _forks),
    Kind(Theme.MATE_IN_ONE, 1, 20, _mates),
    Kind(Theme.FREE_PIECE, 1, 18, _free_captures),
)
"""The rarest first."""
