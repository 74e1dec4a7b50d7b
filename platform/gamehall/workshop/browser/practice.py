"""A player's own bot and the game in one Python, which is the fast way to play a trial."""

from time import monotonic
from typing import Any

import msgspec

from gamehall.workshop.trials.replies import Fault
from gamehall.workshop.trials.seat import Seat
from gamehall.workshop.trials.statistics import compare
from gamehall.workshop.trials.trial import Trial

STRETCH_S = 0.05


class Practice:
    def __init__(self, simulation: str, setup: str, seed: int, source: str, records: bool) -> None:
        self._trial = Trial(simulation, msgspec.json.decode(setup), seed)
        self._seat = Seat(source, self._trial.seed_for(0))
        self._source = source
        self._records = records
        self._fault: Fault | None = None
        self._last_state: dict[str, msgspec.Raw] = {}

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
        """Of the state it has only the parts that changed, since a map can be large."""
        before = self._last_state
        parts = self._last_state = msgspec.json.decode(state, type=dict[str, msgspec.Raw])
        return {
            "state": {key: part for key, part in parts.items() if part != before.get(key)},
            # Encoded now, because the game goes on to change what a frame refers to.
            "frame": msgspec.Raw(msgspec.json.encode(self._trial.simulation.frame())),
        }


class Scores:
    """Two bots' scores on the same seeds."""

    def __init__(self, new: str, old: str) -> None:
        self._new, self._old = msgspec.json.decode(new), msgspec.json.decode(old)

    def compare(self) -> str:
        return msgspec.json.encode(compare(self._new, self._old)).decode()
