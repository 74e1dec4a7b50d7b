"""What can happen in a tick of rivals, besides `dogs.rules.events`."""

from msgspec import Struct

from dogs.rules.events import Event
from dogs.rules.rivals.dog import PackDog


class Caught(Struct):
    """The things that were in its bag now lie around it, with the ids that they had."""

    dog: PackDog
    by: PackDog
    thing_ids: list[int]


class Announced(Struct):
    crown_at_ms: int


MatchEvent = Event | Caught | Announced
