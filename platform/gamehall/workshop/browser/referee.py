"""The game's side of a trial whose bots are other people's, each in a worker of its own."""

import msgspec

from gamehall.workshop.trials.replies import FaultKind, read_reply
from gamehall.workshop.trials.trial import Trial


class Referee:
    def __init__(self, simulation: str, setup: str, seed: int, seats: int, records: bool) -> None:
        self._trial = Trial(simulation, msgspec.json.decode(setup), seed, seats)
        self._faults: list[FaultKind | None] = [None] * seats
        self._records = records

    def bot_seeds(self) -> str:
        seeds = [self._trial.seed_for(seat) for seat in range(len(self._faults))]
        return msgspec.json.encode(seeds).decode()

    def play(self, *replies: str) -> str:
        """Takes a reply from every seat, and lets the turn pass. A bot that has failed is out."""
        for seat, text in enumerate(replies):
            if not self._faults[seat] and (fault := self._trial.take(seat, read_reply(text))):
                self._faults[seat] = fault.kind
        self._trial.advance()
        return self.look()

    def look(self) -> str:
        simulation = self._trial.simulation
        seats = [
            {
                "state": self._trial.state(seat).decode(),
                "score": 0 if fault else simulation.figures(seat)["score"],
                "fault": fault,
            }
            for seat, fault in enumerate(self._faults)
        ]
        frame = simulation.frame() if self._records else None
        sight = {"seats": seats, "frame": frame, "isOver": simulation.is_over}
        return msgspec.json.encode(sight).decode()
