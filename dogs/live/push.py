"""What sockets are sent. Times are milliseconds of the session's game time."""

from msgspec import Raw, Struct

from dogs.records import Place, Run
from dogs.rules.dog import Carried, Direction, Dog, Turn
from dogs.rules.events import Ending
from dogs.rules.loot import Thing
from dogs.rules.roads import Point


class Player(Struct, rename="camel", omit_defaults=True, gc=False):
    """In `changes`, the fields from `name` on are left out while they stay the same."""

    pos: Point
    speed: Point
    dir: Direction
    turn: Turn | None = None
    name: str | None = None
    bag: list[Carried] | None = None
    score: int | None = None
    shown_name: str | None = None
    """Comes with `name`, if pages show another. Empty if there is none that is fit to show."""
    person: bool = False
    """Comes with `name`, if the dog belongs to a player of the hall."""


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


class RunFacts(Struct, rename="camel"):
    id: str
    player_name: str
    map_id: str
    room: str
    dash: bool
    ending: Ending


class Outcome(Struct, rename="camel", omit_defaults=True):
    """A dog's record, and for a player of the hall, which run it was."""

    name: str
    score: int
    play_time: float
    run: RunFacts | None = None


def outcome_of(run: Run, place: Place, player_name: str) -> Outcome:
    record = run.record
    facts = RunFacts(run.uid, player_name, place.map_id, place.room, run.dash, run.ending)
    return Outcome(record.name, record.score, record.play_time, facts if run.player_id else None)


def in_full(dog: Dog) -> Player:
    shown_name = None if dog.shown_name == dog.name else dog.shown_name
    return Player(*motion_of(dog), dog.name, dog.bag, dog.score, shown_name, not dog.is_bot)


def motion_of(dog: Dog) -> tuple[Point, Point, Direction, Turn | None]:
    return (dog.pos[0], dog.pos[1]), dog.speed, dog.dir, dog.turn
