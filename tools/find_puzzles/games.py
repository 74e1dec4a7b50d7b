"""Games between the engine's low levels, and the positions close to them."""

from collections.abc import Iterator
from random import Random

import chess

from chess_app.library.rules.material import after, lead, worth_at
from chess_app.rules.evaluation import ranking_cp
from chess_app.rules.levels import LEVELS, Line, appeal
from tools.find_puzzles.engine import Engine

PLAYERS = (LEVELS[3], LEVELS[4])
MOST_PLIES = 100
FEWEST_PIECES = 8
WORST_CP = -50
"""No player chooses to fall further behind, so that games stay even until the board is emptier."""
EVEN_WITHIN, GIVEN_UP_AT = 2, 5
"""In pawns."""
SIDE_STEPS = 14


def even_positions(engine: Engine, rng: Random) -> list[chess.Board]:
    """Those of one game."""
    board, level, positions, lopsided_plies = chess.Board(), rng.choice(PLAYERS), [], 0
    while board.ply() < MOST_PLIES and lopsided_plies < 4:
        if board.is_game_over() or board.occupied.bit_count() < FEWEST_PIECES:
            break
        difference = abs(lead(board, chess.WHITE))
        lopsided_plies = lopsided_plies + 1 if difference >= GIVEN_UP_AT else 0
        if difference <= EVEN_WITHIN:
            positions.append(after(board))
        player = level.at(board)
        weighed = engine.search(board, player.depth, player.lines)
        lines = [Line(each.moves[0], ranking_cp(each.score)) for each in weighed]
        lines = [line for line in lines if line.cp >= min(lines[0].cp, WORST_CP)]
        board.push(player.choose(board, lines, rng))
    return positions


def careless_turns(position: chess.Board, rng: Random) -> Iterator[chess.Board]:
    """The position after a careless move by each side. Clean tactics are too rare without these."""
    for step in _careless_moves(position, rng)[:SIDE_STEPS]:
        board = after(position, step)
        for mistake in _careless_moves(board, rng):
            if not (turned := after(board, mistake)).is_check():
                yield turned


def is_safe(board: chess.Board, move: chess.Move) -> bool:
    """At a glance: nothing attacks the square, or it is guarded and only bigger pieces do."""
    takers = board.attackers(not board.turn, move.to_square)
    if not takers:
        return True
    is_guarded = bool(board.attackers(board.turn, move.to_square) - {move.from_square})
    own = worth_at(board, move.from_square)
    return is_guarded and all(worth_at(board, each) > own for each in takers)


def _careless_moves(board: chess.Board, rng: Random) -> list[chess.Move]:
    """The best-looking tend to come first. None takes, so that no answer is a recapture."""
    quiet = [move for move in board.legal_moves if not board.is_capture(move)]
    moves = [move for move in quiet if not move.promotion and is_safe(board, move)]
    return sorted(moves, key=lambda move: rng.random() / appeal(board, move))
