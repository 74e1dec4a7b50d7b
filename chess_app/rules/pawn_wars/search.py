"""How the hall plays pawn wars. Stockfish cannot, since it crashes without kings.

The search has bitboards of its own, which are many times quicker than a `chess.Board`'s moves.
A position is always seen from the side to move, whose pawns go up.
"""

from collections.abc import Iterator
from random import Random

import chess

from chess_app.rules.levels import Level, Line
from gamehall.refusal import gettext_noop as _

LEVELS = {
    level.number: level
    for level in (
        Level(1, _("Easy"), 0, depth=1, lines=16, tolerance_cp=200, oversight=0.95),
        Level(2, _("Medium"), 0, depth=2, lines=16, tolerance_cp=60, oversight=0.3),
        Level(3, _("Hard"), 0, depth=4, lines=4, tolerance_cp=5, oversight=0),
    )
}
WIN_CP = 10_000
RACE_CP = 1000
PAWN_CP = 100

Position = tuple[int, int, int]
"""The mover's pawns, the other side's, and the square on which to take en passant, or 0."""


def reply(board: chess.Board, level: Level, rng: Random) -> chess.Move:
    """For a game that is running. The level's depth bounds the work."""
    moves = [move for move in board.legal_moves if move.promotion in (None, chess.QUEEN)]
    if level.number == 1:
        # A child who has just met the pawn would take en passant for cheating.
        moves = [move for move in moves if not board.is_en_passant(move)] or moves
    lines = [Line(move, _worth_of_move(board, move, level.depth)) for move in moves]
    lines.sort(key=lambda line: -line.cp)
    return level.choose(board, lines[: level.lines], rng)


def position_of(board: chess.Board) -> Position:
    own, other = board.occupied_co[board.turn], board.occupied_co[not board.turn]
    passed = 0 if board.ep_square is None else chess.BB_SQUARES[board.ep_square]
    if board.turn == chess.WHITE:
        return own, other, passed
    return _flip(own), _flip(other), _flip(passed)


def positions_after(own: int, other: int, passed: int) -> Iterator[Position]:
    """One for each legal move, captures first."""
    empty, prey = ~(own | other), other | passed
    steps = own << 8 & empty
    for targets, shift in (
        ((own & ~chess.BB_FILE_A) << 7 & prey, 7),
        ((own & ~chess.BB_FILE_H) << 9 & prey, 9),
        (steps, 8),
        ((steps & chess.BB_RANK_3) << 8 & empty, 16),
    ):
        for square in chess.scan_reversed(targets):
            target = 1 << square
            taken = target >> 8 if target == passed else target
            skipped = _flip(target >> 8) if shift == 16 else 0
            yield _flip(other & ~taken), _flip(own ^ target ^ target >> shift), skipped


def _worth_of_move(board: chess.Board, move: chess.Move, depth: int) -> int:
    after = board.copy(stack=False)
    after.push(move)
    return -_worth(position_of(after), depth - 1, -2 * WIN_CP, 2 * WIN_CP)


def _worth(position: Position, depth: int, alpha: int, beta: int) -> int:
    """To the side to move, by negamax. A sooner win is worth more."""
    own, other, _passed = position
    if other & chess.BB_RANK_1 or not own:
        return -WIN_CP - depth * PAWN_CP
    if depth == 0:
        return _guess(own, other)
    best = None
    for after in positions_after(*position):
        worth = -_worth(after, depth - 1, -beta, -alpha)
        best = worth if best is None else max(best, worth)
        alpha = max(alpha, worth)
        if alpha >= beta:
            break
    return best or 0


def _guess(own: int, other: int) -> int:
    """The lead in pawns, and who would win a race of the pawns that nothing can stop."""
    lead = PAWN_CP * (own.bit_count() - other.bit_count())
    own_rank, other_rank = _runners_rank(own, other), _runners_rank(_flip(other), _flip(own))
    if own_rank and own_rank >= other_rank:
        return lead + RACE_CP + PAWN_CP * own_rank
    return lead - RACE_CP - PAWN_CP * other_rank if other_rank else lead


def _runners_rank(own: int, other: int) -> int:
    """How far the foremost passed pawn has come. 0 without one."""
    watched = (other | (other & ~chess.BB_FILE_A) >> 1 | (other & ~chess.BB_FILE_H) << 1) >> 8
    for shift in (8, 16, 32):
        watched |= watched >> shift
    return max(0, (own & ~watched).bit_length() - 1) // 8


def _flip(squares: int) -> int:
    return int.from_bytes(squares.to_bytes(8, "little"), "big")
