"""A puzzle's solution, and how a solver's moves are judged by it. This needs no engine."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess

from chess_app.rules.positions import parse_move, parse_start
from gamehall.refusal import Refused

MAX_SOLVER_MOVES = 10


@dataclass(frozen=True, slots=True)
class Solution:
    fen: str
    """The solver is to move."""
    moves: tuple[str, ...]
    """In UCI, with the opponent's replies. The first and the last are the solver's."""
    last_move: str = ""
    """The opponent's, which led to `fen`."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a solver's moves have led."""

    line: tuple[str, ...]
    """Their right moves, each with its reply."""
    expected: str = ""
    """A move that would be right after `line`. Empty once the puzzle is solved."""
    wrong: str = ""
    """The move that they made instead."""

    @property
    def is_solved(self) -> bool:
        return not self.expected


def make_solution(fen: str, moves: Sequence[str], side: chess.Color | None = None) -> Solution:
    """A line of play as a puzzle, or a refusal that says why it is none.

    The side to move solves, and a last reply is dropped. But if the other side has the last move,
    and either mates with it or is `side`, the first move only leads to the puzzle.
    """
    board = parse_start(fen)
    if not moves:
        raise Refused("noSolution", "There are no moves, so there is no solution.")
    if len(moves) > 2 * MAX_SOLVER_MOVES:
        raise Refused(
            "longSolution", "A solution has at most %(most)s moves.", most=MAX_SOLVER_MOVES
        )
    for uci in moves:
        board.push(parse_move(board, uci))
    line = tuple(move.uci() for move in board.move_stack)
    start = board.root()
    if len(line) % 2:
        return Solution(start.fen(), line)
    if board.is_checkmate() or side == (not start.turn):
        start.push_uci(line[0])
        return Solution(start.fen(), line[1:], line[0])
    return Solution(start.fen(), line[:-1])


def follow(solution: Solution, own_moves: Sequence[str]) -> Progress:
    """Plays the solver's moves from the start, up to a wrong one. An illegal one is refused.

    Any mate is right. Where the solution ends in a mate that is still two moves away or more, so
    is any move that forces mate in two.
    """
    board, rest, wrong = chess.Board(solution.fen), list(solution.moves), ""
    for uci in own_moves:
        if not rest:
            break
        move = parse_move(board, uci)
        ending = rest[1:] if move.uci() == rest[0] else _other_ending(board, move, rest)
        if ending is None:
            wrong = move.uci()
            break
        board.push(move)
        if ending:
            board.push_uci(ending[0])
        rest = ending[1:]
    return Progress(tuple(move.uci() for move in board.move_stack), rest[0] if rest else "", wrong)


def write_line(fen: str, moves: Sequence[str], first: int = 0) -> str:
    """`12... Nf6 13. Qxf7#`, from the move at the index `first` on."""
    board = _after(chess.Board(fen), moves[:first])
    return board.variation_san(map(chess.Move.from_uci, moves[first:]))


def fen_after(fen: str, moves: Sequence[str]) -> str:
    return _after(chess.Board(fen), moves).fen()


def _other_ending(board: chess.Board, move: chess.Move, rest: list[str]) -> list[str] | None:
    """What follows a move that leaves the solution `rest`, or None if that move is wrong."""
    tried = _after(board, [move.uci()])
    if tried.is_checkmate():
        return []
    if len(rest) == 1 or not _after(board, rest).is_checkmate():
        return None
    ending = None
    for reply in list(tried.legal_moves):
        mate = _mate_in_one(_after(tried, [reply.uci()]))
        if mate is None:
            return None
        if ending is None or reply.uci() == rest[1]:
            ending = [reply.uci(), mate.uci()]
    return ending


def _mate_in_one(board: chess.Board) -> chess.Move | None:
    return next(filter(board.gives_checkmate, list(board.legal_moves)), None)


def _after(board: chess.Board, moves: Sequence[str]) -> chess.Board:
    later = board.copy(stack=False)
    for uci in moves:
        later.push_uci(uci)
    return later
