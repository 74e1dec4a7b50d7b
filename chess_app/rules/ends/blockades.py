"""Positions in which locked pawns keep a side from ever mating.

No move is played here. Each piece gets a range: every square that it could come to, and perhaps
some more. A mate that does not fit into these ranges cannot happen. The idea is the semi-static
analysis of Miguel Ambrona's Chess Unwinnability Analyzer.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_

import chess
from chess import BB_KING_ATTACKS, BB_SQUARES, Bitboard, scan_forward

_DIAGONAL = [BB_KING_ATTACKS[square] & chess.BB_DIAG_ATTACKS[square][0] for square in chess.SQUARES]
_STEPS = {
    chess.KNIGHT: chess.BB_KNIGHT_ATTACKS,
    chess.BISHOP: _DIAGONAL,
    chess.ROOK: [BB_KING_ATTACKS[square] & ~_DIAGONAL[square] for square in chess.SQUARES],
    chess.QUEEN: BB_KING_ATTACKS,
    chess.KING: BB_KING_ATTACKS,
}
"""By the square that a piece is on. A long move is a series of these steps, and so is castling."""


@dataclass(frozen=True, slots=True)
class _Range:
    piece: chess.Piece
    start: Bitboard
    squares: Bitboard
    attacks: Bitboard
    """What it attacks from any of its `squares`."""


def is_blockaded(board: chess.Board, color: chess.Color) -> bool:
    """True only if that side can never mate. False says nothing."""
    ranges = None if board.has_legal_en_passant() else _ranges(board)
    if ranges is None:
        return False
    king, attackers = _king_and_others(ranges, color)
    their_king, defenders = _king_and_others(ranges, not color)
    attacked = _union(each.attacks for each in attackers)
    for square in scan_forward(their_king.squares & attacked):
        around = BB_KING_ATTACKS[square]
        guarded = _attacks(king.piece, king.squares & ~around & ~BB_SQUARES[square])
        flights = around & ~attacked & ~guarded
        blockers = [each.squares for each in defenders if each.squares & flights]
        if not flights & ~_union(blockers) and len(blockers) >= flights.bit_count():
            return False
    return True


def _ranges(board: chess.Board) -> list[_Range] | None:
    """None if a pawn may capture or promote.

    This supposes that no piece moves or is taken, and drops each that the ranges show otherwise.
    What is left holds for good, since no move can be the first to break it.
    """
    pieces = board.piece_map()
    fixed = lasting = board.occupied
    while True:
        barred = {color: _barred_to_king(board, color, fixed) for color in chess.COLORS}
        ranges = [
            _range(board, piece, square, fixed, lasting, barred[piece.color])
            for square, piece in pieces.items()
        ]
        if any(_frees_a_pawn(ranges, color) for color in chess.COLORS):
            return None
        taken = _union(_takeable(ranges, color) for color in chess.COLORS)
        moved = _union(each.start for each in ranges if each.squares != each.start)
        if not (lasting & taken or fixed & moved):
            return ranges
        lasting &= ~taken
        fixed &= lasting & ~moved


def _range(
    board: chess.Board,
    piece: chess.Piece,
    square: chess.Square,
    fixed: Bitboard,
    lasting: Bitboard,
    barred_to_king: Bitboard,
) -> _Range:
    """`fixed` pieces never move and are never taken. `lasting` pieces are never taken."""
    walls = fixed & (board.occupied_co[piece.color] | board.kings)
    if piece.piece_type == chess.KING:
        walls |= barred_to_king
    elif piece.piece_type == chess.PAWN:
        walls = fixed | lasting & board.pieces_mask(chess.PAWN, not piece.color)
    forward = chess.shift_up if piece.color == chess.WHITE else chess.shift_down
    squares = new = BB_SQUARES[square]
    while new:
        steps = forward(new) if piece.piece_type == chess.PAWN else _attacks(piece, new)
        new = steps & ~walls & ~squares
        squares |= new
    return _Range(piece, BB_SQUARES[square], squares, _attacks(piece, squares))


def _barred_to_king(board: chess.Board, color: chess.Color, fixed: Bitboard) -> Bitboard:
    guards = board.piece_map(mask=fixed & board.occupied_co[not color])
    return _union(_attacks(piece, BB_SQUARES[square]) for square, piece in guards.items())


def _frees_a_pawn(ranges: list[_Range], color: chess.Color) -> bool:
    _, own = _king_and_others(ranges, color)
    _, theirs = _king_and_others(ranges, not color)
    prey = _union(each.squares for each in theirs)
    pawns = (each for each in own if each.piece.piece_type == chess.PAWN)
    return any(pawn.squares & chess.BB_BACKRANKS or pawn.attacks & prey for pawn in pawns)


def _takeable(ranges: list[_Range], color: chess.Color) -> Bitboard:
    """That side's pieces which one of the other's can meet. `_frees_a_pawn` has seen to pawns."""
    theirs = (each for each in ranges if each.piece.color != color)
    visited = _union(each.squares for each in theirs if each.piece.piece_type != chess.PAWN)
    _, own = _king_and_others(ranges, color)
    return _union(each.start for each in own if each.squares & visited)


def _king_and_others(ranges: list[_Range], color: chess.Color) -> tuple[_Range, list[_Range]]:
    own = [each for each in ranges if each.piece.color == color]
    king = next(each for each in own if each.piece.piece_type == chess.KING)
    return king, [each for each in own if each is not king]


def _attacks(piece: chess.Piece, squares: Bitboard) -> Bitboard:
    is_pawn = piece.piece_type == chess.PAWN
    steps = chess.BB_PAWN_ATTACKS[piece.color] if is_pawn else _STEPS[piece.piece_type]
    return _union(steps[square] for square in scan_forward(squares))


def _union(bitboards: Iterable[Bitboard]) -> Bitboard:
    return reduce(or_, bitboards, chess.BB_EMPTY)
