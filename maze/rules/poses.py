"""Where a runner stands and looks, now and over the last few seconds."""

import struct
from collections.abc import Iterator
from typing import Annotated, Protocol

import msgspec

EYE_HEIGHT = 1.0
JUMP_HEIGHT = 0.5
TRAIL_MS = 8_000
STANDING, RUNNING = 0, 1


class Point(msgspec.Struct, frozen=True, gc=False):
    x: float
    y: float
    z: float


class Pose(Point, frozen=True, gc=False):
    """The eye's place, the direction of view and a number for animation."""

    cx: float
    cy: float
    cz: float
    state: Annotated[int, msgspec.Meta(ge=0, le=255)]


class Posed(Protocol):
    """A runner, or a picture of one."""

    @property
    def pose(self) -> Pose: ...


class Trail:
    """The poses of the last `TRAIL_MS`, packed in a ring buffer to save memory."""

    _ENTRY = struct.Struct("<q6fB")
    _LENGTH = TRAIL_MS // 25 + 3
    """At most one pose is added in each tick of 25 ms."""

    def __init__(self) -> None:
        self._ring = bytearray(self._LENGTH * self._ENTRY.size)
        self._added = 0

    def add(self, now: int, pose: Pose) -> None:
        offset = self._added % self._LENGTH * self._ENTRY.size
        self._ENTRY.pack_into(
            self._ring, offset, now, pose.x, pose.y, pose.z, pose.cx, pose.cy, pose.cz, pose.state
        )
        self._added += 1

    def newest_first(self) -> Iterator[tuple[int, Pose]]:
        for index in reversed(range(max(0, self._added - self._LENGTH), self._added)):
            offset = index % self._LENGTH * self._ENTRY.size
            time, *numbers = self._ENTRY.unpack_from(self._ring, offset)
            yield time, Pose(*numbers)

    def since(self, start: int) -> list[tuple[int, Pose]]:
        """The poses from `start` on, oldest first, with where the runner stood at `start`."""
        poses = []
        for time, pose in self.newest_first():
            poses.append((max(time, start), pose))
            if time <= start:
                break
        return poses[::-1]
