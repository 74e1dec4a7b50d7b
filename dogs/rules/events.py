"""What can happen in a tick."""

from typing import Literal

from msgspec import Struct

from dogs.rules.dog import Dog

Ending = Literal["idle", "finished", "timeUp", "removed", "closed"]
"""Why a run ended: the dog stood too long, its owner said so, its dash was up, it was put out, or
its room was closed."""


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
    ending: Ending = "idle"


Event = CourseChanged | PickedUp | Delivered | Appeared | Retired
