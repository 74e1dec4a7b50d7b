"""One game of chess between two seats: its moves, its clocks and its end."""

from dataclasses import dataclass, field
from typing import Self

import chess

from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.levels import Level
from chess_app.rules.positions import parse_move
from chess_app.rules.variants import STANDARD, Variant
from gamehall.refusal import Refused

MAX_LAG_MS = 400
"""The most that a move is credited for its way through the network."""


@dataclass(slots=True)
class Seat:
    level: Level | None = None
    """Set where the engine sits. It answers in milliseconds and has no clock."""
    control: TimeControl | None = None
    budget_ms: int = 0
    """The time that was left when its clock last started or stopped."""

    @classmethod
    def with_clock(cls, control: TimeControl | None) -> Self:
        return cls(control=control, budget_ms=control.budget_ms if control else 0)


@dataclass(slots=True)
class Match:
    """Times are hall time. Call `check_flag` first: the other methods trust that it was."""

    board: chess.Board
    white: Seat
    black: Seat
    first_move_ms: int | None = None
    """The time for each side's first move, after which the clocks start. None starts them now."""
    rated: bool = False
    contest: bool = False
    """Part of a game night or a tournament, so it cannot be called off and has no help."""
    practice: bool = False
    """Against the engine, with help or from a position of the player's own."""
    deadline_ms: int | None = None
    """When the side to move runs out of time. None while no time runs."""
    clock_log: list[int] = field(default_factory=list)
    """What the mover had left after each move, where both sides have a clock."""
    draw_offer: chess.Color | None = None
    takeback_offer: chess.Color | None = None
    ending: Ending | None = None
    variant: Variant = STANDARD

    def begin(self, now_ms: int) -> Self:
        self.practice = self.level is not None and self.board.fen() != self.variant.start_fen
        self._next_turn(now_ms)
        return self

    def seat(self, color: chess.Color) -> Seat:
        return self.white if color == chess.WHITE else self.black

    @property
    def level(self) -> Level | None:
        """The engine's, if it plays."""
        return self.white.level or self.black.level

    @property
    def engines_turn(self) -> bool:
        return not self.ending and self.seat(self.board.turn).level is not None

    @property
    def have_both_moved(self) -> bool:
        return len(self.board.move_stack) >= 2

    @property
    def awaits_first_move(self) -> bool:
        """Whether the deadline is that of a first move, and the clocks are yet to start."""
        return self.first_move_ms is not None and not self.have_both_moved

    @property
    def score(self) -> int | None:
        """What a person earns by mating the engine without help."""
        is_mate = self.ending is not None and self.ending.reason is Reason.CHECKMATE
        mated = self.seat(self.board.turn).level
        return mated.score(self.board) if is_mate and mated and not self.practice else None

    def is_ticking(self, color: chess.Color) -> bool:
        is_timed = self.deadline_ms is not None and not self.awaits_first_move
        return is_timed and color == self.board.turn

    def left_ms(self, color: chess.Color, now_ms: int) -> int:
        budget_ms = self.seat(color).budget_ms
        if self.deadline_ms is None or not self.is_ticking(color):
            return budget_ms
        # Hall time steps back a little after an outage, which must not add to the budget.
        return max(0, min(budget_ms, self.deadline_ms - now_ms))

    def check_flag(self, now_ms: int) -> None:
        """Between people, the flag waits for a move that may still be on its way."""
        self._flag_at(now_ms - (0 if self.level else MAX_LAG_MS))

    def play(self, color: chess.Color, uci: str, now_ms: int, think_ms: int | None = None) -> None:
        """Every move is made here. `think_ms` is how long the mover's own device says it took."""
        self.require_turn(color)
        move = parse_move(self.board, uci)
        moved_at_ms = now_ms - self._lag_ms(now_ms, think_ms)
        self._flag_at(moved_at_ms)
        self.require_running()
        seat, was_ticking = self.seat(color), not self.awaits_first_move
        self.stop_clock(moved_at_ms)
        if seat.control and was_ticking:
            seat.budget_ms += seat.control.increment_s * 1000
        if self.white.control and self.black.control:
            self.clock_log.append(seat.budget_ms)
        self.board.push(move)
        self.takeback_offer = None
        if self.draw_offer != color:
            self.draw_offer = None
        self._next_turn(now_ms)

    def undo(self, color: chess.Color, now_ms: int) -> None:
        """Goes back to before that side's last move, or to the start if there was none."""
        self.stop_clock(now_ms)
        self.board.pop()
        if self.board.move_stack and self.board.turn != color:
            self.board.pop()
        del self.clock_log[len(self.board.move_stack) :]
        self.draw_offer = self.takeback_offer = None
        self._next_turn(now_ms)

    def resign(self, color: chess.Color, now_ms: int) -> None:
        self.require_running()
        self.end(Ending(Reason.RESIGNATION, not color), now_ms)

    def abort(self, now_ms: int) -> None:
        self.require_running()
        if self.have_both_moved or self.contest:
            raise Refused("notAbortable", "This game can no longer be aborted.")
        self.end(Ending(Reason.ABORTED), now_ms)

    def forfeit(self, absent: chess.Color, now_ms: int) -> None:
        """Ends the game against a side that has left."""
        self.require_running()
        if self.have_both_moved:
            self.end(self.variant.walked_out(self.board, absent), now_ms)
        else:
            self.end(self._no_start(absent), now_ms)

    def claim_draw(self, absent: chess.Color, now_ms: int) -> None:
        """Like `forfeit`, where the side that stayed wants no win."""
        self.require_running()
        played = self.have_both_moved
        self.end(Ending(Reason.DRAW_CLAIMED) if played else self._no_start(absent), now_ms)

    def break_off(self, reason: Reason, now_ms: int) -> None:
        """Ends the game without a result, unless it has one."""
        if not self.ending:
            self.end(Ending(reason), now_ms)

    def end(self, ending: Ending, now_ms: int) -> None:
        self.stop_clock(now_ms)
        self.ending = ending
        self.draw_offer = self.takeback_offer = None

    def start_clock(self, now_ms: int) -> None:
        seat = self.seat(self.board.turn)
        if self.awaits_first_move and self.first_move_ms and not seat.level:
            self.deadline_ms = now_ms + self.first_move_ms
        elif seat.control:
            self.deadline_ms = now_ms + seat.budget_ms

    def stop_clock(self, now_ms: int) -> None:
        self.seat(self.board.turn).budget_ms = self.left_ms(self.board.turn, now_ms)
        self.deadline_ms = None

    def require_running(self) -> None:
        if self.ending:
            raise Refused("gameOver", "The game is over.")

    def require_turn(self, color: chess.Color) -> None:
        self.require_running()
        if color != self.board.turn:
            raise Refused("outOfTurn", "It is not your turn.")

    def _next_turn(self, now_ms: int) -> None:
        if ending := self.variant.on_the_board(self.board):
            self.end(ending, now_ms)
        else:
            self.start_clock(now_ms)

    def _flag_at(self, at_ms: int) -> None:
        if self.deadline_ms is not None and self.deadline_ms <= at_ms:
            late = self.board.turn
            if self.awaits_first_move:
                self.end(self._no_start(late), at_ms)
            else:
                self.end(self.variant.out_of_time(self.board, late), at_ms)

    def _no_start(self, absent: chess.Color) -> Ending:
        return Ending(Reason.NO_START, not absent if self.contest else None)

    def _lag_ms(self, now_ms: int, think_ms: int | None) -> int:
        """The part of this turn that the mover did not have for thinking."""
        if think_ms is None or self.deadline_ms is None or self.awaits_first_move:
            return 0
        turn_ms = now_ms - (self.deadline_ms - self.seat(self.board.turn).budget_ms)
        return max(0, min(MAX_LAG_MS, turn_ms - max(0, think_ms)))
