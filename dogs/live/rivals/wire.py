"""What rivals adds to the REST API's types in `dogs.wire`, and to `dogs.live.push`."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from dogs import wire
from dogs.live import push
from dogs.rules.dog import Move
from dogs.rules.loot import Thing
from dogs.rules.roads import Point
from gamehall.teams import HOUSE_LEVELS, MAX_TEAM_SIZE, TeamSettings

Mode = Literal["classic", "rivals"]
Side = Annotated[int, Meta(ge=0, le=1, description="0 is Sun, on the left, and 1 is Moon.")]
GameNumber = Annotated[int, Meta(ge=1, le=1000, description="Which of a night's games is meant.")]
HouseLevel = Annotated[int, Meta(ge=HOUSE_LEVELS[0], le=HOUSE_LEVELS[-1])]
_USUAL = TeamSettings()


class ModeChoice(Struct):
    mode: Mode = "classic"


class RivalsJoinRequest(Struct, rename="camel"):
    """Whoever enters an empty room chooses its town, its team size and the house's level."""

    mode: Literal["rivals"]
    user_name: wire.UserName
    map_id: Annotated[str, Meta(examples=["park"])]
    room: wire.RoomCode | None = None
    side: Side | None = None
    team_size: Annotated[int, Meta(ge=1, le=MAX_TEAM_SIZE)] = _USUAL.team_size
    house_level: HouseLevel = _USUAL.house_level
    ready: Annotated[bool, Meta(description="Without a `room`, you are ready anyway.")] = False
    ticket: wire.TicketText | None = None
    night: wire.NightKey | None = None
    game: GameNumber = 1


class RivalsJoined(wire.Joined, rename="camel"):
    room: str
    map_id: str


class RivalsAction(Struct, rename="camel", gc=False):
    """A move counts while the game is played, and the fields from `side` on between games."""

    move: Move | None = None
    assist: bool = False
    side: Side | None = None
    house_level: HouseLevel | None = None
    ready: bool = False


class RivalName(wire.PlayerName):
    team: Side
    house: Annotated[bool, Meta(description="Whether a house bot has this seat.")]


class RivalState(wire.PlayerState, gc=False):
    team: Side
    dazed: Annotated[int, Meta(description="For how many more milliseconds it must stand.")]
    safe: bool


class Crown(Struct, rename={"in_ms": "in"}):
    pos: Point
    in_ms: int


class RivalsState(Struct, rename="camel"):
    """Dogs are keyed by their seats. Times are in milliseconds."""

    players: dict[int, RivalState]
    lost_objects: dict[int, Thing]
    you: Annotated[int | None, Meta(description="Null while a house bot stands in for you.")]
    phase: Literal["waiting", "countdown", "playing", "result"]
    starts_in: int | None
    time_left: int
    scores: list[int]
    crown: Crown | None
    replay: Annotated[str | None, Meta(description="The path of the last game's replay.")]


class Rival(push.Player, rename="camel", omit_defaults=True, gc=False):
    team: int | None = None
    dazed_until: int = 0
    catches: int = 0


class Setting(push.Setting, rename="camel"):
    slowdown: float


class State(push.State, rename="camel"):
    teams: dict[str, Any]
    crown_at: int | None
    replay: str | None


class Catch(Struct):
    dog: int
    by: int
    until: int
    things: list[int]
