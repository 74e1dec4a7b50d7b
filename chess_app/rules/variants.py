"""The games that are played on the board, and all in which their rules differ."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

import chess

from chess_app.rules import levels
from chess_app.rules.ends import endings
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.ends.possible_mates import may_mate
from chess_app.rules.levels import Level
from chess_app.rules.pawn_wars import game as pawn_wars
from chess_app.rules.pawn_wars import search as pawn_search
from gamehall.refusal import gettext_noop


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Variant:
    key: str
    name: str
    """In English."""
    start_fen: str
    on_the_board: Callable[[chess.Board], Ending | None]
    may_win: Callable[[chess.Board, chess.Color], bool]
    """Whether a side still could, when the other runs out of time or leaves."""
    levels: Mapping[int, Level]
    opponent: str
    """What the computer is called, in English and with its `level`."""
    reply: Callable[[chess.Board, Level, Random], chess.Move] | None = None
    """The computer's move, where Stockfish does not make it."""

    @property
    def is_standard(self) -> bool:
        """Only such a game has a result in the hall, a review, and a place in the lichess API."""
        return self is STANDARD

    def out_of_time(self, board: chess.Board, loser: chess.Color) -> Ending:
        if not self.may_win(board, not loser):
            return Ending(Reason.TIME_WITHOUT_MATE)
        return Ending(Reason.TIME, not loser)

    def walked_out(self, board: chess.Board, absent: chess.Color) -> Ending:
        return Ending(Reason.LEFT, not absent if self.may_win(board, not absent) else None)


STANDARD = Variant(
    key="standard",
    name=gettext_noop("Chess"),
    start_fen=chess.STARTING_FEN,
    on_the_board=endings.on_the_board,
    may_win=may_mate,
    levels=levels.LEVELS,
    opponent=gettext_noop("Stockfish level %(level)s"),
)
PAWN_WARS = Variant(
    key="pawnWars",
    name=gettext_noop("Pawn wars"),
    start_fen=pawn_wars.START_FEN,
    on_the_board=pawn_wars.on_the_board,
    may_win=lambda board, color: bool(board.occupied_co[color]),
    levels=pawn_search.LEVELS,
    opponent=gettext_noop("Computer level %(level)s"),
    reply=pawn_search.reply,
)
VARIANTS = (STANDARD, PAWN_WARS)


def variant_from(start_fen: str) -> Variant:
    """A game's first position tells its variant, since standard chess begins with kings."""
    return PAWN_WARS if start_fen == PAWN_WARS.start_fen else STANDARD
