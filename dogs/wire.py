"""What the REST API takes and gives. These types parse the requests, and make the OpenAPI text."""

from typing import Annotated

from msgspec import Meta, Struct

from dogs.rules.config.format import NO_NUL, BuildingEntry, LootTypeEntry, OfficeEntry, RoadEntry
from dogs.rules.dog import Carried, Direction, Move
from dogs.rules.loot import Thing
from dogs.rules.names import MAX_NAME_LENGTH
from dogs.rules.roads import Point

MAX_TICK_MS = 86_400_000
MAX_RECORDS = 100

RoomCode = Annotated[
    str,
    Meta(
        # Python's `$` would let a final line break through.
        pattern=r"^[A-Za-z0-9]{4,32}(?!\n)$",
        description="Those who give the same code on a map share a private session.",
    ),
]
NightKey = Annotated[
    str, Meta(pattern=r"^[A-Z0-9]{16}(?!\n)$", description="The key of a game night's hunt.")
]
UserName = Annotated[
    str, Meta(min_length=1, max_length=MAX_NAME_LENGTH, pattern=NO_NUL, examples=["Rex"])
]
TicketText = Annotated[str, Meta(description="Ties the result to a hall player.")]


class JoinRequest(Struct, rename="camel"):
    user_name: UserName
    map_id: Annotated[str, Meta(examples=["map1"])]
    room: RoomCode | None = None
    ticket: TicketText | None = None
    night: NightKey | None = None
    dash: Annotated[bool, Meta(description="The run ends after 90 seconds of game time.")] = False


class Action(Struct, gc=False):
    move: Annotated[Move, Meta(description="Left, right, up (less y), down, or empty to stop.")]
    assist: Annotated[
        bool, Meta(description="Take a turn within 1.5 of a junction on its centre line.")
    ] = False


class TickRequest(Struct, rename="camel"):
    time_delta: Annotated[
        int, Meta(ge=0, le=MAX_TICK_MS, description="Milliseconds, without a decimal point.")
    ]


class RecordsQuery(Struct, rename="camel"):
    start: Annotated[int, Meta(ge=0, le=2**53, description="How many to skip.")] = 0
    max_items: Annotated[int, Meta(ge=0, le=MAX_RECORDS)] = MAX_RECORDS


class MapSummary(Struct):
    id: str
    name: str


class Map(Struct, rename="camel"):
    """A map as its file has it, with any other keys that are there."""

    id: str
    name: str
    roads: list[RoadEntry]
    buildings: list[BuildingEntry] = []
    offices: list[OfficeEntry] = []
    loot_types: list[LootTypeEntry] = []
    bag_capacity: int | None = None


class Joined(Struct, rename="camel"):
    auth_token: Annotated[str, Meta(description="Send it as `Authorization: Bearer <token>`.")]
    player_id: int


class PlayerName(Struct):
    name: str


class PlayerState(Struct, gc=False):
    pos: Point
    speed: Annotated[Point, Meta(description="Per second.")]
    dir: Direction
    bag: list[Carried]
    score: int


class GameState(Struct, rename="camel"):
    """Both objects are keyed by id. A `type` is an index into the map's `lootTypes`."""

    players: dict[int, PlayerState]
    lost_objects: dict[int, Thing]


class Record(Struct, rename="camel"):
    name: str
    score: int
    play_time: Annotated[float, Meta(description="Seconds of game time.")]


class Done(Struct):
    """An empty object."""


class Error(Struct):
    code: str
    message: str
