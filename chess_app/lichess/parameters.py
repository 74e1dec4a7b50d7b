"""What requests bring. Fields that are not named here are ignored."""

from typing import Annotated, Literal

import chess
from msgspec import Meta, Struct, field

from chess_app.lichess.endpoints import Invalid
from chess_app.rules.clock import MAX_START_S, TimeControl
from chess_app.rules.levels import LEVELS
from chess_app.rules.positions import parse_start
from chess_app.rules.terms import Terms

MAX_LISTED = 100


class _Offer(Struct, kw_only=True):
    rated: bool = False
    color: Literal["random", "white", "black"] = "random"
    variant: str = "standard"

    def _terms(self, control: TimeControl | None, fen: str = "") -> Terms:
        if self.variant not in ("standard", "fromPosition"):
            raise Invalid("The only variants are standard and fromPosition.")
        start_fen = parse_start(fen).fen() if fen else chess.STARTING_FEN
        return Terms(control, start_fen=start_fen, rated=self.rated)


class ChallengeOffer(_Offer, kw_only=True):
    limit_s: int | None = field(name="clock.limit", default=None)
    increment_s: int = field(name="clock.increment", default=0)
    fen: str = ""

    def terms(self) -> Terms:
        if self.limit_s is not None:
            return self._terms(TimeControl.parse(f"{self.limit_s}+{self.increment_s}"), self.fen)
        if self.increment_s:
            raise Invalid("clock.increment needs clock.limit.")
        return self._terms(None, self.fen)


class EngineOffer(ChallengeOffer, kw_only=True):
    level: Annotated[int, Meta(ge=min(LEVELS), le=max(LEVELS))]


class SeekOffer(_Offer, kw_only=True):
    minutes: Annotated[float, Meta(ge=0, le=MAX_START_S / 60)] = field(name="time")
    increment_s: int = field(name="increment", default=0)

    def terms(self) -> Terms:
        return self._terms(TimeControl.parse(f"{round(self.minutes * 60)}+{self.increment_s}"))


class Decline(Struct):
    reason: str = "generic"


class Move(Struct, rename="camel"):
    offering_draw: bool = False


class Ids(Struct):
    ids: str = ""


class Count(Struct):
    nb: Annotated[int, Meta(ge=1)] = MAX_LISTED
