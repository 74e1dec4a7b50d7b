"""A moment of a game, as replays store it. docs/maze-flags.md describes the format."""

from collections.abc import Iterable, Sequence
from typing import Any

from maze.rules.flags.contest import Contest, Event, Shot
from maze.rules.flags.seats import TeamRunner
from maze.rules.poses import Point


def draw_frame(
    contest: Contest, scores: Sequence[int], events: Iterable[Event], now: int
) -> dict[str, Any]:
    """`events` are those since the last frame."""
    return {
        "maze": contest.arena.rows,
        "scores": [*scores],
        "seats": [seat.runner and _draw(seat.runner, now) for seat in contest.seats],
        "flags": [
            flag.carrier.number if flag.carrier else _flat(flag.place) for flag in contest.flags
        ],
        "shots": [
            [shot.shooter.number, shot.victim and shot.victim.number, *_flat(shot.start, shot.end)]
            for shot in events
            if isinstance(shot, Shot)
        ],
    }


def _draw(runner: TeamRunner, now: int) -> list[float]:
    pose = runner.pose
    numbers = [round(part * 100) / 100 for part in (pose.x, pose.z, pose.cx, pose.cz)]
    return [*numbers, int(runner.is_shielded(now))]


def _flat(*points: Point) -> list[float]:
    return [round(part * 100) / 100 for point in points for part in (point.x, point.z)]
