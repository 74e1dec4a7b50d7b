"""The stored form of a session. Any change but a new optional field needs a new `version`."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from dogs.own_maps.ids import is_edition
from dogs.rules.config.format import NO_NUL
from dogs.rules.dog import Carried, Direction, Dog, Move
from dogs.rules.loot import Thing
from dogs.rules.names import fit_to_show
from dogs.rules.roads import Point
from dogs.rules.session import Session
from dogs.rules.town import Town

Count = Annotated[int, Meta(ge=0, le=2**62)]
Text = Annotated[str, Meta(max_length=100, pattern=NO_NUL)]


class Owner(Struct, omit_defaults=True):
    token_hash: Text
    run_uid: Text
    """The id of the result that the dog will get."""
    player_id: Count | None
    brought_by: str = ""
    """`Caller.owner` of whoever joined with it."""
    is_bot_account: bool = False

    @property
    def is_bot(self) -> bool:
        return self.player_id is None or self.is_bot_account


class SavedDog(Struct, omit_defaults=True):
    id: Count
    name: Text
    owner: Owner
    pos: Point
    dir: Direction
    move: Move
    assist: bool
    bag: list[Carried]
    score: Count
    joined_ms: Count
    idle_ms: Count
    ends_ms: Count | None = None
    has_moved: bool = True


class Saved(Struct, omit_defaults=True):
    version: Literal[1]
    now_ms: Count
    last_loot_ms: Count
    next_thing_id: Count
    dogs: list[SavedDog]
    things: dict[int, Thing]
    map_id: Text = ""
    """Of an own map's edition, which is kept for as long as a snapshot names it."""

    def __post_init__(self) -> None:
        if any(ms > self.now_ms for ms in (self.last_loot_ms, *(d.joined_ms for d in self.dogs))):
            raise ValueError("It holds a time later than its own")
        if any(dog.ends_ms is not None and dog.ends_ms < self.now_ms for dog in self.dogs):
            raise ValueError("It holds a dash that is over")
        if any(thing_id >= self.next_thing_id for thing_id in self.things):
            raise ValueError("It holds a thing that has yet to appear")
        if len({dog.id for dog in self.dogs}) < len(self.dogs):
            raise ValueError("It holds a dog twice")


def encode(session: Session, owners: Mapping[int, Owner]) -> str:
    dogs = [_save(dog, owners[dog.id]) for dog in session.dogs.values()]
    saved = Saved(
        1, session.now_ms, session.last_loot_ms, session.next_thing_id, dogs, session.loot.things
    )
    if is_edition(session.town.id):
        saved.map_id = session.town.id
    return msgspec.json.encode(saved).decode()


def decode(content: str) -> Saved:
    """Raises `msgspec.DecodeError`."""
    return msgspec.json.decode(content, type=Saved)


def without_name_of(content: str, player_id: int) -> str:
    """Empties the names of a player's dogs, in a text that may be too damaged to decode."""
    name = r'"name":"(?:[^"\\]|\\.)*"'
    return re.sub(rf'{name}(?=,"owner":{{[^{{}}]*"player_id":{player_id}\b)', '"name":""', content)


def restore(saved: Saved, town: Town) -> Session:
    """If the map has changed, dogs are put back on a road, and things that no longer fit vanish."""
    session = Session(town)
    session.now_ms, session.last_loot_ms = saved.now_ms, saved.last_loot_ms
    session.next_thing_id = saved.next_thing_id
    types = range(len(town.loot_values))
    for thing_id, thing in saved.things.items():
        if thing.type in types and town.roads.under(thing.pos):
            session.loot.drop(thing_id, thing)
    for old in saved.dogs:
        pos = old.pos if town.roads.under(old.pos) else town.roads.nearest_point(old.pos)
        dog = session.add(old.id, old.name, pos)
        dog.shown_name, dog.is_bot = fit_to_show(old.name), old.owner.is_bot
        dog.dir, dog.score = old.dir, old.score
        dog.joined_ms, dog.ends_ms = old.joined_ms, old.ends_ms
        dog.bag = [thing for thing in old.bag if thing.type in types]
        session.steer(dog, old.move, assist=old.assist)
        dog.idle_ms, dog.has_moved = old.idle_ms, old.has_moved
    return session


def _save(dog: Dog, owner: Owner) -> SavedDog:
    move, assist = dog.order
    return SavedDog(
        id=dog.id,
        name=dog.name,
        owner=owner,
        pos=(dog.pos[0], dog.pos[1]),
        dir=dog.dir,
        move=move,
        assist=assist,
        bag=dog.bag,
        score=dog.score,
        joined_ms=dog.joined_ms,
        idle_ms=dog.idle_ms,
        ends_ms=dog.ends_ms,
        has_moved=dog.has_moved,
    )
