"""A game of rivals, played from a seed."""

from collections import Counter
from typing import Any, ClassVar, get_args

from dogs.rules.dog import Move
from dogs.rules.rivals.events import Caught
from dogs.rules.rivals.house import house_bot
from dogs.rules.rivals.match import MATCH_MS, Match
from dogs.rules.rivals.town import town_of
from dogs.rules.rivals.views import BotStates, frame_of
from gamehall.simulation import HouseBot
from gamehall.teams import SIDES

_MOVES = get_args(Move)


class RivalsSimulation:
    """Its setup is `{"map": ...}`, with a mirrored town, and perhaps `durationMs`."""

    turn_ms: ClassVar[int] = 100

    def __init__(self, setup: Any, seed: int, seats: int) -> None:
        length_ms = setup.get("durationMs", MATCH_MS)
        self.match = Match(town_of(setup["map"]), seats // len(SIDES), seed, length_ms)
        self._states: BotStates | None = None
        self._times_caught = Counter[int]()

    @staticmethod
    def house_bot(level: int, seed: int) -> HouseBot:
        return house_bot(level, seed)

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    def observe(self, seat: int) -> Any:
        if self._states is None:
            self._states = BotStates(self.match)
        return self._states.of(seat)

    def act(self, seat: int, answer: Any) -> None:
        if answer in _MOVES:
            self.match.steer(self.match.dogs[seat], answer, assist=True)
        elif answer is not None:
            raise ValueError("Not a move")

    def advance(self) -> None:
        self._states = None
        for event in self.match.advance(self.turn_ms):
            if isinstance(event, Caught):
                self._times_caught[event.dog.id] += 1

    def figures(self, seat: int) -> dict[str, float]:
        dog, scores = self.match.dogs[seat], self.match.scores
        return {
            "score": scores[dog.side],
            "lead": scores[dog.side] - scores[1 - dog.side],
            "delivered": dog.score,
            "catches": dog.catches,
            "caught": self._times_caught[seat],
        }

    def frame(self) -> Any:
        return frame_of(self.match)
