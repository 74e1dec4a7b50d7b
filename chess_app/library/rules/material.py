"""What pieces are worth, in pawns."""

import chess

WORTH = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 100,
}


def worth_at(board: chess.Board, square: chess.Square) -> int:
    kind = board.piece_type_at(square)
    return WORTH[kind] if kind else 0


def lead(board: chess.Board, color: chess.Color) -> int:
    """How far `color` is ahead."""
    return sum(
        worth * (len(board.pieces(kind, color)) - len(board.pieces(kind, not color)))
        for kind, worth in WORTH.items()
    )


def after(board: chess.Board, *moves: chess.Move) -> chess.Board:
    later = board.copy(stack=False)
    for move in moves:
        later.push(move)
    return later


def can_be_taken(board: chess.Board, square: chess.Square) -> bool:
    return any(board.generate_legal_captures(to_mask=chess.BB_SQUARES[square]))


def is_safe(board: chess.Board, move: chess.Move) -> bool:
    """At a glance: nothing attacks the square, or it is guarded and only bigger pieces do."""
    takers = board.attackers(not board.turn, move.to_square)
    if not takers:
        return True
    is_guarded = bool(board.attackers(board.turn, move.to_square) - {move.from_square})
    own = worth_at(board, move.from_square)
    return is_guarded and all(worth_at(board, each) > own for each in takers)


def gain(board: chess.Board, line: list[chess.Move]) -> int:
    """What the side to move wins by `line`, less its last piece if that can be taken back."""
    end, square = after(board, *line), line[-1].to_square
    lost = worth_at(end, square) if can_be_taken(end, square) else 0
    return lead(end, board.turn) - lead(board, board.turn) - lost
