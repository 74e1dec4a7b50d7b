"""What a solution is an example of. The rules are strict, since a child learns the word from it."""

from collections.abc import Iterator

import chess

from chess_app.library.rules.material import WORTH, after, gain, lead, worth_at
from chess_app.library.rules.puzzle import Theme

PIECE = WORTH[chess.KNIGHT]
LEAST_GAIN = WORTH[chess.ROOK] - PIECE


def theme_of(board: chess.Board, line: list[chess.Move]) -> Theme | None:
    """None unless `line` is a clear example of just one theme."""
    if after(board, *line).is_checkmate():
        return {1: Theme.MATE_IN_ONE, 3: Theme.MATE_IN_TWO}.get(len(line))
    if board.is_check() or any(move.promotion for move in line):
        return None
    if len(line) == 1:
        if takes_past_pinned_guard(board, line[0]):
            return Theme.PIN
        return Theme.FREE_PIECE if takes_free_piece(board, line[0]) else None
    # After a first move that takes a piece, the trick would not be what wins.
    if len(line) != 3 or worth_at(board, line[0].to_square) >= PIECE:
        return None
    if gain(board, line) < LEAST_GAIN:
        return None
    forks, pins = forked(board, line[0]), pinned(board, line[0])
    if forks and not pins and _takes_forked(line, forks):
        return Theme.FORK
    if pins and not forks and _takes_pinned(line, pins):
        return Theme.PIN
    return None


def takes_free_piece(board: chess.Board, move: chess.Move) -> bool:
    if not _takes_to_lead(board, move):
        return False
    return not after(board, move).is_attacked_by(not board.turn, move.to_square)


def takes_past_pinned_guard(board: chess.Board, move: chess.Move) -> bool:
    """Every guard of the piece is pinned to its king. But for that, taking it would win nothing."""
    square = move.to_square
    if not _takes_to_lead(board, move) or worth_at(board, move.from_square) < worth_at(
        board, square
    ):
        return False
    later = after(board, move)
    guards = later.attackers(later.turn, square)
    return bool(guards) and all(square not in later.pin(later.turn, each) for each in guards)


def forked(board: chess.Board, move: chess.Move) -> set[chess.Square]:
    """The king, bigger pieces and unguarded pieces that `move` newly attacks, if two or more."""
    later, own = after(board, move), worth_at(board, move.from_square)
    attacked = later.attacks(move.to_square) & later.occupied_co[later.turn] & ~later.pawns
    targets = {
        square
        for square in attacked - board.attacks(move.from_square)
        if worth_at(later, square) > own or not later.is_attacked_by(later.turn, square)
    }
    return targets if len(targets) > 1 else set()


def pinned(board: chess.Board, move: chess.Move) -> set[chess.Square]:
    """The pinned pieces that `move` newly attacks, whether it makes the pin or adds to one."""
    later = after(board, move)
    if later.is_check():
        return set()
    attacked = later.attacks(move.to_square) - board.attacks(move.from_square)
    return {square for square in _pinned_pieces(later) if square in attacked}


def _takes_to_lead(board: chess.Board, move: chess.Move) -> bool:
    """Whether `move` takes a piece, and so does more than win back what was lost."""
    return worth_at(board, move.to_square) >= PIECE and lead(board, board.turn) > -LEAST_GAIN


def _pinned_pieces(board: chess.Board) -> Iterator[chess.Square]:
    """Those of the side to move that shield a piece which is bigger than they and the attacker."""
    own = board.occupied_co[board.turn]
    for square in chess.SquareSet(own & ~board.pawns & ~board.kings):
        for attacker in board.attackers(not board.turn, square):
            without = board.copy(stack=False)
            without.remove_piece_at(square)
            behind = (without.attacks(attacker) - board.attacks(attacker)) & own
            least = max(worth_at(board, square), worth_at(board, attacker))
            if any(worth_at(board, each) > least for each in behind):
                yield square


def _takes_forked(line: list[chess.Move], targets: set[chess.Square]) -> bool:
    fork, reply, capture = line
    stayed = targets - {reply.from_square}
    by_forker = capture.from_square == fork.to_square != reply.to_square
    return by_forker and capture.to_square in stayed


def _takes_pinned(line: list[chess.Move], targets: set[chess.Square]) -> bool:
    """The piece is taken where it stood, or after it has taken the attacker in despair."""
    attack, reply, capture = line
    if reply.from_square in targets:
        return attack.to_square == reply.to_square == capture.to_square
    return capture.to_square in targets
