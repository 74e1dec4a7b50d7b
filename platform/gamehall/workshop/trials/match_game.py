"""One game between two bots. Like a trial, it holds the rules and never runs a player's code."""

from __future__ import annotations

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from gamehall.teams import SIDES, side_of
from gamehall.workshop.trials.match_replays import Failure, Outcome, Recorder
from gamehall.workshop.trials.replies import Reply
from gamehall.workshop.trials.trial import Trial

if TYPE_CHECKING:
    from gamehall.simulation import HouseBot

TEAM_SIZE = 2
"""In a team mode. Each member runs its own copy of the side's bot."""


class MatchGame:
    """Until it is over: hand out `states`, and give the bots' replies to `play_turn`.

    `house` has, for each side, the level of the house bot that plays it, or None for a player's
    bot. A classic game has no house bots to choose, and one seat for each side.
    """

    def __init__(
        self,
        simulation: str,
        setup: Any,
        seed: int,
        house: Sequence[int | None],
        records: bool = False,
    ) -> None:
        new_house_bot: Any = getattr(resolve_name(simulation), "house_bot", None)
        self._seats = len(SIDES) * (TEAM_SIZE if new_house_bot else 1)
        self.trial = Trial(simulation, setup, seed, self._seats)
        self.bot_seats: list[int] = []
        """The seats of players' bots."""
        self._house: dict[int, HouseBot] = {}
        for seat in range(self._seats):
            if level := house[self.side_of(seat)]:
                self._house[seat] = new_house_bot(level, self.trial.seed_for(seat))
            else:
                self.bot_seats.append(seat)
        self.recorder = Recorder() if records else None
        self._failures: list[Failure | None] = [None, None]
        self._record()

    @property
    def is_over(self) -> bool:
        return any(self._failures) or self.trial.simulation.is_over

    def side_of(self, seat: int) -> int:
        return side_of(seat, self._seats)

    def states(self) -> list[bytes]:
        """For `bot_seats`."""
        return [self.trial.state(seat) for seat in self.bot_seats]

    def play_turn(self, replies: Sequence[Reply]) -> None:
        """Every seat decides before any acts, so that none sees another's move of this turn."""
        simulation = self.trial.simulation
        answers = {seat: bot.turn(simulation.observe(seat)) for seat, bot in self._house.items()}
        for seat, answer in answers.items():
            simulation.act(seat, answer)
        for seat, reply in zip(self.bot_seats, replies, strict=True):
            side = self.side_of(seat)
            if not self._failures[side] and (fault := self.trial.take(seat, reply)):
                self._failures[side] = Failure(self.trial.turn, fault)
        if not any(self._failures):
            self.trial.advance()
            self._record()

    def outcome(self) -> Outcome:
        figures = self.trial.simulation.figures
        scores = figures(0)["score"], figures(self._seats - 1)["score"]
        return Outcome(scores, (self._failures[0], self._failures[1]))

    def _record(self) -> None:
        if self.recorder:
            self.recorder.add(self.trial.simulation.frame())
