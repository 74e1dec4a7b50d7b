"""What requests bring. One of lichess's that asks for what the hall lacks is refused.

Fields that are not named here are ignored, as lichess ignores those that it doesn't know.
"""

from typing import Annotated, Literal

import chess
from msgspec import Meta, Struct, field

from chess_app.lichess.endpoints import Invalid
from chess_app.rules.clock import MAX_START_S, TimeControl
from chess_app.rules.levels import LEVELS
from chess_app.rules.positions import parse_start
from chess_app.rules.terms import Terms

Positive = Annotated[int, Meta(ge=1)]


class _Offer(Struct, kw_only=True):
    rated: bool = False
    color: Literal["random", "white", "black"] = "random"
    variant: str = "standard"
    days: int = 0

    def _terms(self, control: TimeControl | None, fen: str = "") -> Terms:
        if self.variant not in ("standard", "fromPosition"):
            raise Invalid("The only variants are standard and fromPosition.")
        # Where both are given, lichess too takes the clock.
        if self.days and not control:
            raise Invalid("The hall has no games with days for a move. Give a clock instead.")
        start_fen = parse_start(fen).fen() if fen else chess.STARTING_FEN
        return Terms(control, start_fen=start_fen, rated=self.rated)


class _Challenge(_Offer, kw_only=True):
    limit_s: int | None = field(name="clock.limit", default=None)
    increment_s: int = field(name="clock.increment", default=0)
    fen: str = ""

    def terms(self) -> Terms:
        if self.limit_s is not None:
            return self._terms(TimeControl.parse(f"{self.limit_s}+{self.increment_s}"), self.fen)
        if self.increment_s:
            raise Invalid("clock.increment needs clock.limit.")
        return self._terms(None, self.fen)


class PlayerOffer(_Challenge, kw_only=True):
    keep_alive: bool = field(name="keepAliveStream", default=False)
    rules: str | list[str] = ""

    def __post_init__(self) -> None:
        if self.rules not in ("", [], "noGiveTime", ["noGiveTime"]):
            raise Invalid("Of the rules, the hall has only noGiveTime, which always holds.")


class EngineOffer(_Challenge, kw_only=True):
    level: Annotated[int, Meta(ge=min(LEVELS), le=max(LEVELS))]


class SeekOffer(_Offer, kw_only=True):
    minutes: Annotated[float, Meta(ge=0, le=MAX_START_S / 60)] | None = field(
        name="time", default=None
    )
    increment_s: int = field(name="increment", default=0)
    rating_range: str = field(name="ratingRange", default="")

    def terms(self) -> Terms:
        if self.rating_range:
            raise Invalid("The hall pairs seeks of any rating. Leave ratingRange empty.")
        if self.minutes is None:
            raise Invalid("A seek needs time and increment. The hall has no days for a move.")
        return self._terms(TimeControl.parse(f"{round(self.minutes * 60)}+{self.increment_s}"))


class Accept(Struct):
    color: str = ""

    def __post_init__(self) -> None:
        if self.color:
            raise Invalid("The challenge has settled the colours. Leave color out.")


class Decline(Struct):
    reason: str = "generic"


class Cancel(Struct, rename="camel"):
    opponent_token: str = ""

    def __post_init__(self) -> None:
        if self.opponent_token:
            raise Invalid("The hall takes no opponentToken. A game that has begun is played out.")


class Move(Struct, rename="camel"):
    offering_draw: bool = False


class Export(Struct, rename="camel"):
    moves: bool = True
    tags: bool = True
    clocks: bool = True
    evals: bool = True
    pgn_in_json: bool = False


class Statuses(Struct, rename="camel"):
    ids: str = ""
    with_game_ids: bool = False
    with_game_metas: bool = False


class OwnGames(Struct):
    nb: Positive = 9


class OnlineBots(Struct):
    nb: Positive = 100
