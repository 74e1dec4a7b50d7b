"""Goes from game to game until there are enough of each theme, for White and for Black."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

import chess

from chess_app.library.rules.difficulty import difficulty_of
from chess_app.library.rules.puzzle import Puzzle
from tools.find_puzzles.candidates import KINDS, Kind
from tools.find_puzzles.engine import Engine
from tools.find_puzzles.games import Scope, careless_turns, even_positions, scope_of
from tools.find_puzzles.proofs import solve

MOST_IN_COMMON = 0.6
TRIES_OF_A_MOVE = 3
"""In one game."""


def are_alike(one: chess.Board, other: chess.Board) -> bool:
    """Whether most pieces stand on the same squares in both."""
    same = sum(
        (one.pieces_mask(*piece) & other.pieces_mask(*piece)).bit_count()
        for piece in product(chess.PIECE_TYPES, chess.COLORS)
    )
    return same > MOST_IN_COMMON * max(one.occupied.bit_count(), other.occupied.bit_count())


class Finder:
    def __init__(self, engine: Engine, each: int) -> None:
        self._engine = engine
        self._boards: list[chess.Board] = []
        themes = (kind.theme for kind in KINDS)
        self.missing = Counter(dict.fromkeys(product(themes, chess.COLORS), each // 2))

    def search_game(self, seed: int, game: int) -> Iterator[Puzzle]:
        """At most one of each kind."""
        rng, scope = Random(f"{seed} {game}"), scope_of(game)
        positions = even_positions(self._engine, rng)
        rng.shuffle(positions)
        tries: Counter[chess.Move] = Counter()
        kinds = list(KINDS)
        for position in positions:
            wanted = [kind for kind in kinds if self._is_wanted(kind, position, scope)]
            if not wanted or not self._is_new(position):
                continue
            turns = careless_turns(position, scope, rng)
            for board, kind in ((board, kind) for board in turns for kind in wanted):
                if puzzle := self._puzzle_in(board, kind, tries):
                    self.missing[kind.theme, board.turn] -= 1
                    self._boards.append(board)
                    kinds.remove(kind)
                    yield puzzle
                    break

    def _is_wanted(self, kind: Kind, position: chess.Board, scope: Scope) -> bool:
        is_uncluttered = position.occupied.bit_count() <= kind.most_pieces + scope.extra_pieces
        return is_uncluttered and self.missing[kind.theme, position.turn] > 0

    def _is_new(self, board: chess.Board) -> bool:
        return not any(are_alike(board, other) for other in self._boards)

    def _puzzle_in(
        self, board: chess.Board, kind: Kind, tries: Counter[chess.Move]
    ) -> Puzzle | None:
        for first in kind.candidates(board):
            tries[first] += 1
            if tries[first] > TRIES_OF_A_MOVE or not self._is_new(board):
                continue
            if line := solve(self._engine, board, kind, first):
                moves, difficulty = [move.uci() for move in line], difficulty_of(board, line)
                return Puzzle(board.fen(), board.peek().uci(), moves, kind.theme, difficulty)
        return None
