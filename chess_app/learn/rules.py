"""The rules of an exercise. White makes every move, and Black's pieces stand still."""

from collections import deque
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Self

import chess

from gamehall.refusal import Refused

MOST_MOVES = 40
BEST_GRADE = 3
SPARE_MOVES_FOR_SECOND_GRADE = 2


class Goal(Enum):
    COLLECT = auto()
    """Land on every star."""
    CHECK = auto()
    ESCAPE = auto()
    """Get out of check."""
    MATE = auto()
    CASTLE = auto()


@dataclass(frozen=True)
class Exercise:
    goal: Goal
    pieces: str
    """Such as `Ra1 ke8`, with White's in capitals."""
    stars: str = ""
    """Such as `a6 c6`."""
    mover: chess.PieceType | None = None
    """The only kind of piece that may move, where White's others are obstacles."""


@dataclass(frozen=True)
class Try:
    """An exercise after some moves."""

    exercise: Exercise
    board: chess.Board
    """White is to move, even where Black's king is in check."""
    stars: frozenset[chess.Square]
    moves: tuple[chess.Move, ...] = ()
    has_castled: bool = False

    @classmethod
    def begin(cls, exercise: Exercise) -> Self:
        board = chess.Board.empty()
        for word in exercise.pieces.split():
            board.set_piece_at(chess.parse_square(word[1:]), chess.Piece.from_symbol(word[0]))
        if exercise.goal is Goal.CASTLE:
            board.set_castling_fen("KQ")
        return cls(exercise, board, frozenset(map(chess.parse_square, exercise.stars.split())))

    def after(self, move: chess.Move) -> Self:
        """`move` is one of `allowed_moves`."""
        board = self.board.copy(stack=False)
        board.push(move)
        board.turn, board.ep_square = chess.WHITE, None
        return replace(
            self,
            board=board,
            stars=self.stars - {move.to_square},
            moves=(*self.moves, move),
            has_castled=self.board.is_castling(move),
        )

    def allowed_moves(self) -> list[chess.Move]:
        """None once the try is over. A pawn on the last rank becomes a queen."""
        if self.is_solved or self._is_spoilt:
            return []
        mover = self.exercise.mover
        movers = self.board.pieces_mask(mover, chess.WHITE) if mover else chess.BB_ALL
        moves = self.board.generate_legal_moves(from_mask=movers)
        return [move for move in moves if move.promotion in (None, chess.QUEEN)]

    @property
    def is_solved(self) -> bool:
        match self.exercise.goal:
            case Goal.COLLECT:
                return not self.stars
            case Goal.CHECK:
                return self._for_black().is_check()
            case Goal.ESCAPE:
                return not self.board.is_check()
            case Goal.MATE:
                return self._for_black().is_checkmate()
            case Goal.CASTLE:
                return self.has_castled

    @property
    def is_missed(self) -> bool:
        return not self.is_solved and not self.allowed_moves()

    @property
    def grade(self) -> int:
        """1 to 3 for a solved exercise, by how many moves it took. Otherwise 0."""
        if not self.is_solved:
            return 0
        spare = len(self.moves) - len(solution(self.exercise))
        return BEST_GRADE - (spare > 0) - (spare > SPARE_MOVES_FOR_SECOND_GRADE)

    @property
    def hint(self) -> chess.Move | None:
        """The solution's next move, for as long as the moves have followed it."""
        best, made = solution(self.exercise), len(self.moves)
        return best[made] if made < len(best) and best[:made] == self.moves else None

    @property
    def checked_king(self) -> chess.Square | None:
        if self.board.is_check():
            return self.board.king(chess.WHITE)
        return self.board.king(chess.BLACK) if self._for_black().is_check() else None

    @property
    def way_out(self) -> chess.Move | None:
        """Black's answer to a check that should have been mate."""
        board = self._for_black()
        is_mere_check = self.exercise.goal is Goal.MATE and board.is_check()
        return next(iter(board.legal_moves), None) if is_mere_check else None

    @property
    def _is_spoilt(self) -> bool:
        goal = self.exercise.goal
        if goal is Goal.CASTLE and not self.board.has_castling_rights(chess.WHITE):
            return True
        return len(self.moves) >= (MOST_MOVES if goal in (Goal.COLLECT, Goal.CASTLE) else 1)

    def _for_black(self) -> chess.Board:
        board = self.board.copy(stack=False)
        board.turn = chess.BLACK
        return board


def replay(exercise: Exercise, moves: str) -> Try:
    """`moves` names each move by its two squares, as in `a1a6 a6c6`. Raises `Refused`."""
    played = Try.begin(exercise)
    for word in moves.split():
        allowed = {move.uci()[:4]: move for move in played.allowed_moves()}
        if word not in allowed:
            raise Refused("illegalMove", "That is not a legal move here.")
        played = played.after(allowed[word])
    return played


@cache
def solution(exercise: Exercise) -> tuple[chess.Move, ...]:
    """One with the fewest moves."""
    queue, seen = deque([Try.begin(exercise)]), set()
    while True:
        played = queue.popleft()
        for move in played.allowed_moves():
            following = played.after(move)
            if following.is_solved:
                return following.moves
            board = following.board
            state = (board.occupied_co[chess.WHITE], board.pawns, board.kings, following.stars)
            if state not in seen:
                seen.add(state)
                queue.append(following)
