"""The events that flags adds, as docs/maze-flags.md gives them.

Each takes the `view` of the team that it is for, and holds nothing else. None is the spectators'.
"""

from collections.abc import Sequence
from typing import Any

from gamehall.sockets import event
from maze.live import frames
from maze.live.flags.game import Game
from maze.rules.events import Fired
from maze.rules.flags.contest import FlagMoved, Shot
from maze.rules.flags.flag import Flag
from maze.rules.flags.seats import Seat
from maze.rules.flags.sight import TeamView
from maze.rules.grid import Cell


def cells(view: TeamView, found: Sequence[Cell]) -> str:
    return event("serverRevealsCells", [(r, c, view.rows[r][c]) for r, c in found])


def beam(game: Game, view: TeamView | None, shot: Shot) -> str | None:
    """None if the team did not see the shooter."""
    if view and shot.shooter.side != view.side and not shot.is_seen_by_rivals:
        return None
    end = view.end_as_seen(shot.start, shot.end) if view and not shot.victim else shot.end
    victim = game.players[shot.victim.number] if shot.victim else None
    return frames.beam(Fired(game.players[shot.shooter.number], victim, shot.start, end))


def flag_news(game: Game, view: TeamView | None, moved: FlagMoved) -> str:
    news = {"what": moved.what, "flag": moved.flag, "by": _id_if_seen(game, view, moved.by)}
    return event("serverMovesFlag", news)


def description(
    game: Game, view: TeamView | None, room: dict[str, Any], now: int, late_ms: int
) -> str:
    """`room` is what all are told alike. Times are put off by as long as the frame will be."""
    contest, standoff = game.contest, game.contest.standoff_ends_at
    facts = {
        "roundStartedAt": game.starts_at + late_ms,
        "phaseEndsAt": game.ends_at + late_ms,
        "scores": contest.captures,
        "standoffEndsAt": standoff and standoff + late_ms,
        "flags": [_flag(game, view, flag) for flag in contest.flags],
        "runners": [_standing(game, view, seat, now, late_ms) for seat in contest.seats],
    }
    return event("serverDescribesRoom", room | facts)


def _standing(
    game: Game, view: TeamView | None, seat: Seat, now: int, late_ms: int
) -> dict[str, Any]:
    member, runner = game.players[seat.number], seat.runner
    # A shield ends with a shot, so even that would tell what a hidden rival does.
    is_shielded = bool(runner and runner.is_shielded(now) and (view is None or view.sees(seat)))
    facts = frames.standing(member, is_alive=runner is not None, is_shielded=is_shielded)
    facts["side"], facts["captures"] = seat.side, game.captures[member]
    facts["returnsAt"] = None if runner else seat.returns_at + late_ms
    return facts


def _flag(game: Game, view: TeamView | None, flag: Flag) -> dict[str, Any]:
    carrier = _id_if_seen(game, view, flag.carrier)
    place = view.flag_places[flag.side] if view else flag.place
    return {
        "state": flag.state,
        "base": {"x": flag.stand.x, "z": flag.stand.z},
        "carrier": carrier,
        "place": None if carrier else {"x": round(place.x, 2), "z": round(place.z, 2)},
        "seen": view is None or view.sees_flag[flag.side],
    }


def _id_if_seen(game: Game, view: TeamView | None, seat: Seat | None) -> int | None:
    return game.players[seat.number].id if seat and (view is None or view.sees(seat)) else None
