"""Games between the engine's low levels, and the positions close to them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import chess

from chess_app.library.rules.material import after, is_safe, lead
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
EARLY_GAMES = 225


@dataclass(frozen=True)
class Scope:
    """How far from a game to look."""

    side_steps: int
    """How many of the solver's moves are tried in a position."""
    only_king_and_queen: bool
    """Whether only these make the mistake that follows."""
    extra_pieces: int
    """Beyond those that a kind of puzzle may have."""


def scope_of(game: int) -> Scope:
    """Later games must give the rare forks and pins, most of which a king or queen walks into."""
    if game <= EARLY_GAMES:
        return Scope(side_steps=14, only_king_and_queen=False, extra_pieces=0)
    return Scope(side_steps=40, only_king_and_queen=True, extra_pieces=3)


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


def careless_turns(position: chess.Board, scope: Scope, rng: Random) -> Iterator[chess.Board]:
    """The position after a careless move by each side. Clean tactics are too rare without these."""
    for step in _careless_moves(position, rng)[: scope.side_steps]:
        board = after(position, step)
        blunderers = board.kings | board.queens if scope.only_king_and_queen else chess.BB_ALL
        for mistake in _careless_moves(board, rng, blunderers):
            if not (turned := after(board, mistake)).is_check():
                yield turned


def _careless_moves(
    board: chess.Board, rng: Random, pieces: int = chess.BB_ALL
) -> list[chess.Move]:
    """The best-looking tend to come first. None takes, so that no answer is a recapture."""
    quiet = [move for move in board.generate_legal_moves(pieces) if not board.is_capture(move)]
    moves = [move for move in quiet if not move.promotion and is_safe(board, move)]
    return sorted(moves, key=lambda move: rng.random() / appeal(board, move))
