"""What sockets are sent. Times are milliseconds of the session's game time."""

from msgspec import Raw, Struct

from dogs.rules.dog import Carried, Direction, Dog, Turn
from dogs.rules.loot import Thing
from dogs.rules.roads import Point


class Player(Struct, omit_defaults=True, gc=False):
    """In `changes`, the last three are left out while they stay the same."""

    pos: Point
    speed: Point
    dir: Direction
    turn: Turn | None = None
    name: str | None = None
    bag: list[Carried] | None = None
    score: int | None = None


class MoveTaken(Struct, omit_defaults=True):
    time: int
    pos: Point
    speed: Point
    dir: Direction
    turn: Turn | None = None


class Setting(Struct, rename="camel"):
    map_id: str
    dog_speed: float
    bag_capacity: int
    clock_runs: bool
    retire_after: int | None
    ends_at: int | None


class You(Struct):
    id: int
    idle: int


class State(Struct, rename="camel"):
    seq: int
    time: int
    setting: Setting
    you: You | None
    players: Raw
    lost_objects: Raw


class Changes(Struct, rename="camel", omit_defaults=True):
    seq: int
    time: int
    players: dict[int, Player] = {}
    left: list[int] = []
    lost_objects: dict[int, Thing] = {}
    taken: list[int] = []


def motion_of(dog: Dog) -> tuple[Point, Point, Direction, Turn | None]:
    return (dog.pos[0], dog.pos[1]), dog.speed, dog.dir, dog.turn
