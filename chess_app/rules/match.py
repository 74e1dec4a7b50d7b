"""One game of a person against the computer, and all that either of them can do in it."""

from dataclasses import dataclass
from typing import Self

import chess

from chess_app.rules.clock import Clock
from chess_app.rules.endings import Ending, Reason, on_the_board, out_of_time
from chess_app.rules.levels import Level
from chess_app.rules.positions import parse_move
from gamehall.refusal import Refused


@dataclass(slots=True)
class Match:
    """Times are hall time. Call `check_flag` first: the other methods trust that it was."""

    board: chess.Board
    color: chess.Color
    """The person's side."""
    level: Level
    clock: Clock | None = None
    practice: bool = False
    contest: bool = False
    """Others play the same challenge, so there is no help."""
    ending: Ending | None = None

    def begin(self, now_ms: int) -> Self:
        self.practice = self.board.fen() != chess.STARTING_FEN
        self._next_turn(now_ms)
        return self

    @property
    def players_turn(self) -> bool:
        return not self.ending and self.board.turn == self.color

    @property
    def engines_turn(self) -> bool:
        return not self.ending and self.board.turn != self.color

    @property
    def score(self) -> int | None:
        if self.practice or self.ending != Ending(Reason.CHECKMATE, self.color):
            return None
        return self.level.score(self.board)

    def check_flag(self, now_ms: int) -> None:
        if self.players_turn and self.clock and self.clock.left_ms(now_ms) == 0:
            self._end(out_of_time(self.board, self.color), now_ms)

    def play(self, uci: str, now_ms: int) -> None:
        self._require_players_turn()
        self.board.push(parse_move(self.board, uci))
        self.clock = self.clock and self.clock.pressed(now_ms)
        self._next_turn(now_ms)

    def reply(self, move: chess.Move, now_ms: int) -> None:
        """The engine's move, for the very position that is on the board."""
        self.board.push(move)
        self._next_turn(now_ms)

    def take_back(self, now_ms: int) -> None:
        """Goes back to before the player's last move, or to the start if there was none."""
        self._require_running()
        if not self.board.move_stack:
            raise Refused("nothingToTakeBack", "There is no move to take back.")
        self._become_practice()
        self.board.pop()
        if self.board.move_stack and self.board.turn != self.color:
            self.board.pop()
        self.clock = self.clock and self.clock.stopped(now_ms)
        self._next_turn(now_ms)

    def ask_for_hint(self) -> None:
        self._require_players_turn()
        self._become_practice()

    def hold_clock(self, now_ms: int) -> None:
        """While the player waits for an engine that is slow to give a hint."""
        self.clock = self.clock and self.clock.stopped(now_ms)

    def release_clock(self, now_ms: int) -> None:
        self.clock = self.clock and self.clock.started(now_ms)

    def resign(self, now_ms: int) -> None:
        self._require_running()
        self._end(Ending(Reason.RESIGNATION, not self.color), now_ms)

    def break_off(self, reason: Reason, now_ms: int) -> None:
        """Ends the game without a result, unless it has one."""
        if not self.ending:
            self._end(Ending(reason), now_ms)

    def _next_turn(self, now_ms: int) -> None:
        self.ending = on_the_board(self.board)
        if self.clock and self.players_turn:
            self.clock = self.clock.started(now_ms)

    def _end(self, ending: Ending, now_ms: int) -> None:
        self.ending = ending
        self.clock = self.clock and self.clock.stopped(now_ms)

    def _become_practice(self) -> None:
        if self.contest:
            raise Refused("noHelp", "There are no hints or takebacks on a game night.")
        self.practice = True

    def _require_running(self) -> None:
        if self.ending:
            raise Refused("gameOver", "The game is over.")

    def _require_players_turn(self) -> None:
        self._require_running()
        if not self.players_turn:
            raise Refused("outOfTurn", "It is the engine's turn.")
