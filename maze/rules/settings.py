"""What the maker of a room chooses."""

from typing import Annotated

import msgspec

MAX_RUNNERS = 16
SIZES = range(3, 26)
DEFAULT_SIZE = 7


class Choices(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What anyone may ask of a private room."""

    size: Annotated[int, msgspec.Meta(ge=SIZES[0], le=SIZES[-1])] = DEFAULT_SIZE
    seats: Annotated[int, msgspec.Meta(ge=1, le=MAX_RUNNERS)] = MAX_RUNNERS
    bots: Annotated[int, msgspec.Meta(ge=0, le=MAX_RUNNERS - 1)] = 0


class Settings(Choices, frozen=True):
    fill_to: int = MAX_RUNNERS
    """Bots leave when the room would hold more runners than this."""
    round_limit_ms: int = 600_000
    pause_ms: int = 11_000
    """Between rounds: 8 s for the play of the game and 3 s of countdown."""
    warm_up_ms: int = 0
    """The wait before the first round, for those who are on their way."""
    rounds: int | None = None
    """How many rounds are left to play; None goes on for ever."""
    is_recorded: bool = True
    """Without it a round has no replay, no play of the game and no lag compensation."""


PUBLIC = Settings(bots=4, fill_to=4)
