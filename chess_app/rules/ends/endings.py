"""How a game ends, and who has won then."""

from dataclasses import dataclass
from enum import StrEnum

import chess

from gamehall.refusal import gettext_noop


class Reason(StrEnum):
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    MATERIAL = "material"
    REPETITION = "repetition"
    FIFTY_MOVES = "fiftyMoves"
    RESIGNATION = "resignation"
    TIME = "time"
    TIME_WITHOUT_MATE = "timeWithoutMate"
    AGREEMENT = "agreement"
    LEFT = "left"
    DRAW_CLAIMED = "drawClaimed"
    NO_START = "noStart"
    ABORTED = "aborted"
    ABANDONED = "abandoned"
    STOPPED = "stopped"
    LESSON = "lesson"
    ACROSS = "across"
    ALL_TAKEN = "allTaken"
    BLOCKED = "blocked"


_SENTENCES = {
    (Reason.CHECKMATE, chess.WHITE): gettext_noop("White wins by checkmate"),
    (Reason.CHECKMATE, chess.BLACK): gettext_noop("Black wins by checkmate"),
    (Reason.RESIGNATION, chess.WHITE): gettext_noop("White wins by resignation"),
    (Reason.RESIGNATION, chess.BLACK): gettext_noop("Black wins by resignation"),
    (Reason.TIME, chess.WHITE): gettext_noop("White wins on time"),
    (Reason.TIME, chess.BLACK): gettext_noop("Black wins on time"),
    (Reason.LEFT, chess.WHITE): gettext_noop("White wins: Black left the game"),
    (Reason.LEFT, chess.BLACK): gettext_noop("Black wins: White left the game"),
    (Reason.NO_START, chess.WHITE): gettext_noop("White wins: Black did not start"),
    (Reason.NO_START, chess.BLACK): gettext_noop("Black wins: White did not start"),
    (Reason.ACROSS, chess.WHITE): gettext_noop("White wins: a pawn got across"),
    (Reason.ACROSS, chess.BLACK): gettext_noop("Black wins: a pawn got across"),
    (Reason.ALL_TAKEN, chess.WHITE): gettext_noop("White wins: Black has no pawn left"),
    (Reason.ALL_TAKEN, chess.BLACK): gettext_noop("Black wins: White has no pawn left"),
    (Reason.BLOCKED, None): gettext_noop("Draw: the side to move is stuck"),
    (Reason.AGREEMENT, None): gettext_noop("Draw by agreement"),
    (Reason.LEFT, None): gettext_noop("Draw: the side that stayed cannot mate"),
    (Reason.DRAW_CLAIMED, None): gettext_noop("Draw: one side left, and the other chose a draw"),
    (Reason.STALEMATE, None): gettext_noop("Draw by stalemate"),
    (Reason.MATERIAL, None): gettext_noop("Draw by insufficient material"),
    (Reason.REPETITION, None): gettext_noop("Draw by threefold repetition"),
    (Reason.FIFTY_MOVES, None): gettext_noop("Draw by the fifty-move rule"),
    (Reason.TIME_WITHOUT_MATE, None): gettext_noop(
        "Draw: time ran out against a side that cannot mate"
    ),
    (Reason.NO_START, None): gettext_noop("The game was aborted: a first move did not come"),
    (Reason.ABORTED, None): gettext_noop("The game was aborted"),
    (Reason.ABANDONED, None): gettext_noop("The game was abandoned"),
    (Reason.STOPPED, None): gettext_noop("The game was stopped"),
    (Reason.LESSON, None): gettext_noop("No result: a player was called to a lesson"),
}
UNFINISHED = (Reason.NO_START, Reason.ABORTED, Reason.ABANDONED, Reason.STOPPED, Reason.LESSON)
"""Without a winner, these are no draw."""


@dataclass(frozen=True, slots=True)
class Ending:
    reason: Reason
    winner: chess.Color | None = None

    @property
    def result(self) -> str:
        """As PGN writes it."""
        if self.winner is None:
            return "*" if self.reason in UNFINISHED else "1/2-1/2"
        return "1-0" if self.winner == chess.WHITE else "0-1"

    def __str__(self) -> str:
        """In English. `gettext` has a translation of it."""
        return _SENTENCES[self.reason, self.winner]

    def outcome_for(self, color: chess.Color) -> str:
        """`win`, `loss`, `draw` or `unfinished`."""
        if self.winner is None:
            return "unfinished" if self.reason in UNFINISHED else "draw"
        return "win" if self.winner == color else "loss"


def on_the_board(board: chess.Board) -> Ending | None:
    """The ending that stands on the board now.

    `Board.outcome(claim_draw=True)` would not do: it also counts a draw that is one move away.
    """
    if not any(board.generate_legal_moves()):
        if board.is_check():
            return Ending(Reason.CHECKMATE, not board.turn)
        return Ending(Reason.STALEMATE)
    if board.is_insufficient_material():
        return Ending(Reason.MATERIAL)
    if board.is_fifty_moves():
        return Ending(Reason.FIFTY_MOVES)
    if board.is_repetition(3):
        return Ending(Reason.REPETITION)
    return None
