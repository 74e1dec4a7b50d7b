"""What a game offers for learning: its module `rl` lists it as `MODES`, with the team mode last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

from gamehall.simulation import Simulation


class Encoder(Protocol):
    """Translates for one seat in one game. `state` is what a bot in that seat would be given."""

    def encode(self, state: Any) -> Sequence[float]:
        """A number from 0 to 1 for each of the mode's `features`."""

    def answer(self, state: Any, action: int) -> Any:
        """What a bot would return for this index into the mode's `actions`."""


@dataclass(frozen=True, kw_only=True)
class LearningMode:
    id: str
    simulation: type[Simulation]
    setup: Any
    encoder: Callable[[], Encoder]
    features: Sequence[str]
    actions: Sequence[str]


def find_mode(game: str, mode_id: str | None) -> LearningMode:
    """Raises `ValueError` for an unknown game or mode."""
    try:
        modes: Sequence[LearningMode] = import_module(f"{game}.rl").MODES
    except ModuleNotFoundError as error:
        raise ValueError(f"{game!r} is no game with an environment.") from error
    by_id = {mode.id: mode for mode in modes}
    if mode_id is not None and mode_id not in by_id:
        raise ValueError(f"{game} has no mode {mode_id!r}. Choose from {', '.join(by_id)}.")
    return by_id[mode_id] if mode_id else modes[-1]
