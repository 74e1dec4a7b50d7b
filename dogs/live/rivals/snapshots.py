"""The stored form of a rivals room. Any change but a new optional field needs a new `version`.

It holds no name of a hall player, since a room that opens reads today's.
"""

from collections.abc import Iterable
from random import getrandbits
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dogs.live.rivals.game import LiveGame
from dogs.live.rivals.roster import Entrant
from dogs.live.snapshots import Count, Text
from dogs.options import rivals_towns
from dogs.rules.dog import Carried, Direction, Move
from dogs.rules.loot import Thing
from dogs.rules.rivals.dog import PackDog
from dogs.rules.rivals.match import Match
from dogs.rules.rivals.town import MirroredTown
from dogs.rules.roads import Point
from gamehall.refusal import Refused
from gamehall.teams import Person, Teams


class SavedDog(Struct):
    pos: Point
    dir: Direction
    move: Move
    assist: bool
    bag: list[Carried]
    score: Count
    catches: Count
    dazed_ms: Count


class Saved(Struct):
    version: Literal[1]
    map_id: Text
    teams: Teams
    entrants: list[Entrant]
    uid: Text
    replay: Text | None
    now_ms: Count
    length_ms: Count
    pair_at_ms: Count
    crown_at_ms: Count
    next_thing_id: Count
    dogs: list[SavedDog]
    things: dict[int, Thing]

    def __post_init__(self) -> None:
        town = rivals_towns().get(self.map_id)
        if town is None or not all(self._fits(town)):
            raise ValueError("It holds a game that does not fit its town")
        if {person.id for person in self.teams.people()} - {each.id for each in self.entrants}:
            raise ValueError("It holds a seat of nobody's")

    def _fits(self, town: MirroredTown) -> Iterable[bool]:
        plain, things = town.plain, [*self.things.values()]
        yield len(self.dogs) == len(self.teams.seats) == self.teams.settings.seats
        yield self.now_ms <= self.length_ms
        yield all(plain.roads.under(dog.pos) for dog in self.dogs)
        yield all(thing.pos in town.grid.exits for thing in things)
        yield all(len(dog.bag) <= plain.bag_capacity for dog in self.dogs)
        carried = [thing.type for dog in self.dogs for thing in dog.bag]
        yield {*carried, *(thing.type for thing in things)} <= {*range(len(plain.loot_values))}


def encode(game: LiveGame, teams: Teams, entrants: Iterable[Entrant], replay: str | None) -> str:
    match = game.match
    saved = Saved(
        version=1,
        map_id=match.town.plain.id,
        teams=replace(
            teams,
            seats=[person and _nameless(person) for person in teams.seats],
            leavers=[*map(_nameless, teams.leavers)],
        ),
        entrants=[replace(each, name="") if each.owner.player_id else each for each in entrants],
        uid=game.recording.uid,
        replay=replay,
        now_ms=match.now_ms,
        length_ms=match.length_ms,
        pair_at_ms=match.supply.pair_at_ms,
        crown_at_ms=match.supply.crown_at_ms,
        next_thing_id=match.next_thing_id,
        dogs=[*map(_save, match.dogs)],
        things=match.loot.things,
    )
    return msgspec.json.encode(saved).decode()


def decode(content: str) -> Saved:
    """Raises `msgspec.DecodeError`."""
    try:
        return msgspec.json.decode(content, type=Saved)
    except Refused as refusal:
        raise msgspec.ValidationError(refusal.message) from refusal


def restore(saved: Saved) -> LiveGame:
    town, team_size = rivals_towns()[saved.map_id], saved.teams.settings.team_size
    match = Match(town, team_size, getrandbits(48), saved.length_ms)
    match.now_ms, match.next_thing_id = saved.now_ms, saved.next_thing_id
    match.supply.pair_at_ms, match.supply.crown_at_ms = saved.pair_at_ms, saved.crown_at_ms
    for thing_id in [*match.loot.things]:
        match.loot.take(thing_id)
    for thing_id, thing in saved.things.items():
        match.loot.drop(thing_id, thing)
    for dog, old in zip(match.dogs, saved.dogs, strict=True):
        dog.pos, dog.dir, dog.bag = [*old.pos], old.dir, old.bag
        dog.score, dog.catches, dog.dazed_ms = old.score, old.catches, old.dazed_ms
        match.steer(dog, old.move, assist=old.assist)
        match.scores[dog.side] += dog.score
    return LiveGame(match, saved.uid)


def _nameless(person: Person) -> Person:
    return replace(person, name="") if person.player_id else person


def _save(dog: PackDog) -> SavedDog:
    move, assist = dog.next_move if dog.dazed_ms else dog.order
    pos = dog.pos[0], dog.pos[1]
    return SavedDog(pos, dog.dir, move, assist, dog.bag, dog.score, dog.catches, dog.dazed_ms)
