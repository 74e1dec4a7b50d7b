"""The server's events, as docs/maze-protocol.md gives them."""

from typing import Any

import msgspec

from gamehall.sockets import event
from maze.rules.events import Finished, Fired
from maze.rules.match import Match
from maze.rules.members import Member
from maze.rules.poses import Point, Pose

_encode = msgspec.json.Encoder().encode


def _point(point: Point) -> dict[str, float]:
    return {"x": round(point.x, 2), "y": round(point.y, 2), "z": round(point.z, 2)}


def _pose(pose: Pose) -> dict[str, float]:
    # On the hot path: rounding to an integer is quicker than `round(x, 2)`.
    return {
        "x": round(pose.x * 100) / 100,
        "y": round(pose.y * 100) / 100,
        "z": round(pose.z * 100) / 100,
        "cx": round(pose.cx * 100) / 100,
        "cy": round(pose.cy * 100) / 100,
        "cz": round(pose.cz * 100) / 100,
        "state": pose.state,
    }


def runner_json(member: Member, pose: Pose) -> str:
    return _encode({"id": member.id, "name": member.name, **_pose(pose)}).decode()


def updates(runners: list[str], now: int) -> str:
    """Joined from what `runner_json` gave, so that nothing is encoded for each receiver."""
    return f'42["serverSendsUpdates",[{",".join(runners)}],{now}]'


def _current_user(member: Member, pose: Pose) -> dict[str, Any]:
    kind = "spectator" if member.is_spectator else "player"
    return {"id": member.id, "name": member.name, "type": kind, **_pose(pose)}


def acceptance(rows: list[list[int]], member: Member, pose: Pose) -> str:
    name = "serverAcceptsSpectator" if member.is_spectator else "serverAcceptsPlayer"
    return event(name, rows, _current_user(member, pose))


def new_round(rows: list[list[int]], member: Member, pose: Pose) -> str:
    return event("serverStartsNewRound", rows, _current_user(member, pose))


def assignment(code: str, secret: str) -> str:
    return event("serverAssignsRoom", {"code": code, "secret": secret})


def correction(pose: Pose, time: float) -> str:
    # Not rounded: a place just short of a wall could be rounded into it.
    return event("serverCorrectsPosition", {"x": pose.x, "y": pose.y, "z": pose.z, "time": time})


def beam(fired: Fired) -> str:
    victim = fired.victim.name if fired.victim else None
    ends = {"startPoint": _point(fired.start), "endPoint": _point(fired.end)}
    return event("serverBroadcastsBeam", {"shooter": fired.shooter.name, "victim": victim, **ends})


def death(killer: Member, victim: Member, *, own: bool) -> str:
    name = "youAreDead" if own else "playerDies"
    return event(name, {"killer": killer.name, "victim": victim.name})


class Ending:
    """The end of a round, which is also told to those who join before the next one."""

    def __init__(self, finish: Finished, replay_url: str | None) -> None:
        self._winner = finish.winner
        self._facts = {"replayUrl": replay_url, "durationMs": finish.duration_ms}
        poses = [{"time": time, **_pose(pose)} for time, pose in finish.play_of_the_game]
        self._play = msgspec.Raw(_encode(poses))

    def frame_for(self, member: Member, next_round_in_ms: int) -> str:
        # Read each time, because the winner may be renamed or expelled during the pause.
        winner = self._winner.name if self._winner else None
        summary = {"winner": winner, **self._facts, "nextRoundInMs": max(0, next_round_in_ms)}
        return event("roundFinished", self._play, member is self._winner, summary)


def standing(member: Member, *, is_alive: bool, is_shielded: bool) -> dict[str, Any]:
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.is_bot,
        "alive": is_alive,
        "away": member.held_until is not None,
        "shielded": is_shielded,
        "wins": member.wins,
        "kills": member.kills,
        "deaths": member.deaths,
    }


def description(match: Match, venue: str, now: int) -> str:
    members, runners = list(match.members), match.race.runners
    standings = [
        standing(
            member,
            is_alive=member in runners,
            is_shielded=member in runners and runners[member].is_shielded(now),
        )
        for member in members
        if not member.is_spectator
    ]
    room = {
        "venue": venue,
        "phase": match.phase,
        "roundStartedAt": match.race.started_at,
        "phaseEndsAt": match.phase_ends_at,
        "roundsLeft": match.rounds_left,
        "spectators": len(members) - len(standings),
        "runners": standings,
    }
    return event("serverDescribesRoom", room)
