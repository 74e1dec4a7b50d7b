"""What can happen in a tick."""

from msgspec import Struct

from dogs.rules.dog import Dog


class CourseChanged(Struct):
    """A dog stopped at an edge or took an assisted turn."""

    dog: Dog


class PickedUp(Struct):
    dog: Dog
    thing_id: int


class Delivered(Struct):
    dog: Dog
    points: int


class Appeared(Struct):
    thing_id: int


class Retired(Struct):
    dog: Dog
    play_ms: int


Event = CourseChanged | PickedUp | Delivered | Appeared | Retired
