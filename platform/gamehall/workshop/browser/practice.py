"""A player's own bot and the game in one Python, which is the fast way to play a trial."""

from time import monotonic
from typing import Any

import msgspec

from gamehall.workshop.trials.match_replays import Changes
from gamehall.workshop.trials.replies import Fault
from gamehall.workshop.trials.seat import Seat
from gamehall.workshop.trials.statistics import compare, win_rate
from gamehall.workshop.trials.trial import Trial

STRETCH_S = 0.05


class Practice:
    def __init__(self, simulation: str, setup: str, seed: int, source: str, records: bool) -> None:
        self._trial = Trial(simulation, msgspec.json.decode(setup), seed)
        self._seat = Seat(source, self._trial.seed_for(0))
        self._source = source
        self._records = records
        self._fault: Fault | None = None
        self._states, self._frames = Changes(), Changes()

    def play(self) -> str:
        """Plays on for a moment, so that the page can show turns as they come, or give up."""
        simulation, until = self._trial.simulation, monotonic() + STRETCH_S
        moments: list[Any] = []
        try:
            self._play_turn(moments)
            while not (self._fault or simulation.is_over) and monotonic() < until:
                self._play_turn(moments)
        except KeyboardInterrupt:
            # The bot left the game no time to finish the turn.
            self._fault = Fault("tooSlow")
        if self._records and simulation.is_over:
            moments.append(self._moment(self._trial.state(0)))
        stretch = {"moments": moments, "turn": self._trial.turn, "fault": self._fault}
        if simulation.is_over:
            stretch["figures"] = simulation.figures(0)
            stretch["hint"] = self._trial.hint_for(self._source)
        return msgspec.json.encode(stretch).decode()

    def _play_turn(self, moments: list[Any]) -> None:
        state = self._trial.state(0)
        reply = self._seat.reply(state)
        if self._records:
            moments.append(self._moment(state) | {"reply": reply})
        self._fault = self._trial.take(0, reply)
        if not self._fault:
            self._trial.advance()

    def _moment(self, state: bytes) -> dict[str, Any]:
        """It has only the parts that changed, since a map can be large."""
        frame = msgspec.json.encode(self._trial.simulation.frame())
        return {"state": self._states.since_last(state), "frame": self._frames.since_last(frame)}


class Scores:
    """Two bots' scores on the same seeds."""

    def __init__(self, new: str, old: str) -> None:
        self._new, self._old = msgspec.json.decode(new), msgspec.json.decode(old)

    def compare(self) -> str:
        return msgspec.json.encode(compare(self._new, self._old)).decode()


class Record:
    """A bot's games against another."""

    def __init__(self, wins: int, draws: int, losses: int) -> None:
        self._counts = wins, draws, losses

    def win_rate(self) -> str:
        return msgspec.json.encode(win_rate(*self._counts)).decode()
