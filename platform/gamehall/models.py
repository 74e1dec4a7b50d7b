"""Where Django finds the hall's models. Each lives beside the code that uses it."""

from gamehall.identity.models import LoginSession, Player
from gamehall.night.models import Entrant, Night, NightStage, Placing
from gamehall.results.models import Result, Standing

__all__ = [
    "Entrant",
    "LoginSession",
    "Night",
    "NightStage",
    "Placing",
    "Player",
    "Result",
    "Standing",
]
