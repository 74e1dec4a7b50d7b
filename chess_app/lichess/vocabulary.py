"""What lichess calls speeds, endings, colours and variants."""

from datetime import datetime
from typing import Any

import chess

from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Ending, Reason

Json = dict[str, Any]

MOVES_IN_A_GAME = 40
_SPEEDS_UNDER_S = {"ultraBullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500}
SPEEDS = (*_SPEEDS_UNDER_S, "classical", "correspondence")

COLORS = {"w": "white", "b": "black", "r": "random"}
"""By the letters that challenges store."""

STATUS_IDS = {
    "started": 20,
    "aborted": 25,
    "mate": 30,
    "resign": 31,
    "stalemate": 32,
    "timeout": 33,
    "draw": 34,
    "outoftime": 35,
    "noStart": 37,
}
_STATUSES = {
    Reason.CHECKMATE: "mate",
    Reason.STALEMATE: "stalemate",
    Reason.MATERIAL: "draw",
    Reason.REPETITION: "draw",
    Reason.FIFTY_MOVES: "draw",
    Reason.AGREEMENT: "draw",
    Reason.RESIGNATION: "resign",
    Reason.TIME: "outoftime",
    Reason.TIME_WITHOUT_MATE: "outoftime",
    Reason.LEFT: "timeout",
    Reason.DRAW_CLAIMED: "timeout",
    Reason.NO_START: "noStart",
    Reason.ABORTED: "aborted",
    Reason.ABANDONED: "aborted",
    Reason.STOPPED: "aborted",
    Reason.LESSON: "aborted",
}

DECLINE_REASONS = {
    "generic": "The challenge was declined.",
    "later": "Not now. Ask again later.",
    "tooFast": "This clock is too fast.",
    "tooSlow": "This clock is too slow.",
    "timeControl": "Not with this clock.",
    "rated": "Ask for a rated game instead.",
    "casual": "Ask for a casual game instead.",
    "standard": "Only from the usual position.",
    "variant": "Not in this variant.",
    "noBot": "Not against a bot.",
    "onlyBot": "Only against a bot.",
}


def expected_s(control: TimeControl) -> int:
    """What one side has for a game of the usual length."""
    return control.start_s + MOVES_IN_A_GAME * control.increment_s


def speed_of(control: TimeControl | None) -> str:
    if control is None:
        return "correspondence"
    fitting = (speed for speed, under_s in _SPEEDS_UNDER_S.items() if expected_s(control) < under_s)
    return next(fitting, "classical")


def perf_of(control: TimeControl | None) -> Json:
    speed = speed_of(control)
    return {"name": speed[0].upper() + speed[1:]}


def variant_of(start_fen: str) -> Json:
    if start_fen == chess.STARTING_FEN:
        return {"key": "standard", "name": "Standard"}
    return {"key": "fromPosition", "name": "From Position"}


def status_of(ending: Ending | None) -> str:
    return _STATUSES[ending.reason] if ending else "started"


def winner_of(ending: Ending | None) -> str | None:
    return None if ending is None or ending.winner is None else chess.COLOR_NAMES[ending.winner]


def epoch_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def if_set(**fields: object) -> Json:
    """lichess leaves an optional field out, in place of sending false or null."""
    return {name: value for name, value in fields.items() if value}
