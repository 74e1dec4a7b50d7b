"""The limits of a trial's setup that comes from a client, as in a teacher's lesson file."""

from typing import Annotated, Any

import msgspec

from gamehall.mismatch import read_mismatch
from gamehall.refusal import Refused
from gamehall.text import translated
from maze.rules.settings import MAX_RUNNERS, SIZES

MAX_TRIAL_MS = 300_000


class _LimitedSetup(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    size: Annotated[int, msgspec.Meta(ge=SIZES[0], le=SIZES[-1])]
    duration_ms: Annotated[int, msgspec.Meta(ge=100, le=MAX_TRIAL_MS)]
    runners: Annotated[int, msgspec.Meta(ge=1, le=MAX_RUNNERS)] = 1


def check_setup(setup: Any) -> None:
    """`Simulator.check_setup`."""
    try:
        msgspec.convert(setup, _LimitedSetup)
    except msgspec.ValidationError as fault:
        field, template, values = read_mismatch(fault)
        error = translated(Refused("badMap", template, **values))
        raise Refused("badMap", "%(field)s: %(error)s", field=field, error=error) from None
