"""Where Django finds the hall's models. Each lives beside the code that uses it."""

from gamehall.cluster.models import Alias, Lease
from gamehall.identity.models import (
    BlockedWord,
    HallSettings,
    Key,
    LoginSession,
    OneTimeCode,
    Player,
)
from gamehall.night.models import Night, NightStage, Placing, TeamGame
from gamehall.results.models import Result, Standing, TeamReplay

__all__ = [
    "Alias",
    "BlockedWord",
    "HallSettings",
    "Key",
    "Lease",
    "LoginSession",
    "Night",
    "NightStage",
    "OneTimeCode",
    "Placing",
    "Player",
    "Result",
    "Standing",
    "TeamGame",
    "TeamReplay",
]
