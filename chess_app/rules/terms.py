"""What two sides agree on before a game."""

from dataclasses import dataclass, replace
from typing import Self

import chess

from chess_app.rules.clock import TimeControl
from chess_app.rules.variants import Variant, variant_from
from gamehall.refusal import Refused


@dataclass(frozen=True, slots=True)
class Terms:
    """The first side is White in a game, and the challenger in a challenge. Raises `Refused`."""

    control: TimeControl | None = None
    second_control: TimeControl | None = None
    """The second side's, where the clocks are unequal."""
    start_fen: str = chess.STARTING_FEN
    """From `parse_start`, or that of a variant."""
    rated: bool = False

    def __post_init__(self) -> None:
        if self.second_control and not self.control:
            raise Refused("badClock", "Either both sides have a clock, or neither has.")
        if self.rated and not self.is_even:
            raise Refused(
                "notRatable", "A rated game begins from the usual position, with equal clocks."
            )

    @property
    def variant(self) -> Variant:
        return variant_from(self.start_fen)

    @property
    def controls(self) -> tuple[TimeControl | None, TimeControl | None]:
        return self.control, self.second_control or self.control

    @property
    def is_even(self) -> bool:
        first, second = self.controls
        return first == second and self.start_fen == chess.STARTING_FEN

    def swapped(self) -> Self:
        """The same terms, with the other side first."""
        first, second = self.controls
        return replace(self, control=second, second_control=first)
