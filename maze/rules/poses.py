"""Where a runner stands and looks, now and over the last few seconds."""

import struct
from collections import deque
from collections.abc import Iterator
from typing import Annotated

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


class Trail:
    """The poses of the last `TRAIL_MS`, packed: as objects they would take four times the room."""

    _ENTRY = struct.Struct("<q6fB")
    _LENGTH = TRAIL_MS // 25 + 3
    """At most one pose is added in each tick of 25 ms."""

    def __init__(self) -> None:
        self._entries: deque[bytes] = deque(maxlen=self._LENGTH)

    def add(self, now: int, pose: Pose) -> None:
        self._entries.append(
            self._ENTRY.pack(now, pose.x, pose.y, pose.z, pose.cx, pose.cy, pose.cz, pose.state)
        )

    def newest_first(self) -> Iterator[tuple[int, Pose]]:
        for entry in reversed(self._entries):
            time, *numbers = self._ENTRY.unpack(entry)
            yield time, Pose(*numbers)

    def since(self, start: int) -> list[tuple[int, Pose]]:
        """The poses from `start` on, oldest first, with where the runner stood at `start`."""
        poses = []
        for time, pose in self.newest_first():
            poses.append((max(time, start), pose))
            if time <= start:
                break
        return poses[::-1]
