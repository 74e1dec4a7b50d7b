"""The event `poses`: binary, and only what changed. docs/maze-protocol.md describes it."""

import math
import struct

from gamehall.live import Peer
from gamehall.sockets import binary_event
from maze.live.feeds import Feed, Runners
from maze.rules.members import Member
from maze.rules.poses import Pose

EVENT = "poses"
FRAME_NUMBERS = 256
LONGEST_SILENCE_MS = 100
"""A client sets its clock by the frames, and takes a long silence for a stalled network."""

_pack_header = struct.Struct("<dB").pack
_pack_pose = struct.Struct("<BhBhbbbB").pack


def _record(place: int, pose: Pose) -> bytes:
    view = 100 / max(1, math.hypot(pose.cx, pose.cy, pose.cz))
    return _pack_pose(
        place,
        round(pose.x * 100),
        round(pose.y * 100),
        round(pose.z * 100),
        round(pose.cx * view),
        round(pose.cy * view),
        round(pose.cz * view),
        pose.state,
    )


class LeanFeed(Feed):
    """Every receiver gets the same frame: the changes, or the full state if it cannot use those."""

    def __init__(self) -> None:
        super().__init__()
        self._roster: list[tuple[int, str]] = []
        self._poses: dict[int, Pose] = {}
        self._records: dict[int, bytes] = {}
        self._out_of_step: set[Member] = set()
        self._number = 0
        self._sent_at = 0

    def add(self, member: Member, peer: Peer) -> None:
        super().add(member, peer)
        self._out_of_step.add(member)

    def send(self, runners: Runners, now: int) -> None:
        roster = [(member.id, member.name) for member, _ in runners]
        if roster != self._roster:
            self._roster, self._poses, self._records = roster, {}, {}
            self._out_of_step.update(self.receivers)
        changed = self._take_changes(runners)
        if changed or self._out_of_step or now - self._sent_at >= LONGEST_SILENCE_MS:
            self._broadcast(changed, now)

    def _take_changes(self, runners: Runners) -> list[bytes]:
        changed = []
        for place, (_, runner) in enumerate(runners):
            if runner.pose is not self._poses.get(place):
                self._poses[place] = runner.pose
                record = _record(place, runner.pose)
                if record != self._records.get(place):
                    self._records[place] = record
                    changed.append(record)
        return changed

    def _broadcast(self, changed: list[bytes], now: int) -> None:
        self._number, self._sent_at = (self._number + 1) % FRAME_NUMBERS, now
        header = _pack_header(now, self._number)
        # A full state before the numbers repeat mends even a gap that the server knows nothing of.
        behind = self._out_of_step if self._number else set(self.receivers)
        full = changes = binary_event(EVENT, header + b"".join(changed))
        if behind:
            full = binary_event(EVENT, header + b"".join(self._records.values()), self._roster)
        self._out_of_step = {
            member
            for member, peer in self.receivers.items()
            if not peer.send_latest(full if member in behind else changes)
        }
