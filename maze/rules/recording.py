"""Writes a round's replay as it happens.

The replay is gzipped JSON, compressed on the way: a long round holds little memory, and its end
costs the room no pause. docs/maze-protocol.md describes the format.

A hall player's name is left empty, and put in when the replay is served. So a rename, a ban or a
deletion changes no stored replay.
"""

import zlib
from collections.abc import Iterable

import msgspec

from maze.rules.grid import Maze
from maze.rules.members import Member
from maze.rules.poses import Point, Pose

VERSION = 1
FRAME_MS = 100
_GZIP_WITH_4K_WINDOW = 16 + 12


def _hundredths(*numbers: float) -> list[int]:
    return [round(number * 100) for number in numbers]


class Recording:
    """Times are milliseconds since the round began."""

    def __init__(self, maze: Maze) -> None:
        self._deflate = zlib.compressobj(level=4, wbits=_GZIP_WITH_4K_WINDOW, memLevel=6)
        self._chunks: list[bytes] = []
        self._separator = b""
        self._names: dict[int, str] = {}
        self.people: dict[int, Member] = {}
        """Everyone but the bots whom the replay names, by id."""
        self._write(b'{"version":%d,"maze":%b,"log":[' % (VERSION, msgspec.json.encode(maze.rows)))

    def add_frame(self, time: int, runners: Iterable[tuple[Member, Pose, bool]]) -> None:
        """Notes everyone who is in the maze, each with whether it is shielded."""
        rows, names = [], {}
        for member, pose, shielded in runners:
            names[member.id] = member.name
            if self._names.get(member.id) != member.name:
                name = "" if member.player_id else member.name
                self._log("runner", time, member.id, name, member.is_bot)
                if not member.is_bot:
                    self.people[member.id] = member
            place = _hundredths(pose.x, pose.y, pose.z, pose.cx, pose.cy, pose.cz)
            rows.append([member.id, *place, pose.state, int(shielded)])
        self._names = names
        self._log("frame", time, rows)

    def add_beam(self, time: int, shooter: int, victim: int | None, a: Point, b: Point) -> None:
        self._log("beam", time, shooter, victim, _hundredths(a.x, a.y, a.z, b.x, b.y, b.z))

    def finish(self, time: int, winner: int | None) -> bytes:
        self._write(b'],"durationMs":%d,"winner":%b}' % (time, msgspec.json.encode(winner)))
        chunks, self._chunks = self._chunks, []
        return b"".join([*chunks, self._deflate.flush()])

    def _log(self, *entry: object) -> None:
        self._write(self._separator + msgspec.json.encode(entry))
        self._separator = b","

    def _write(self, text: bytes) -> None:
        if chunk := self._deflate.compress(text):
            self._chunks.append(chunk)
