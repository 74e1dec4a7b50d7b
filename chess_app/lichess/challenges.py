"""Challenges as lichess describes them. These functions may query the database."""

import chess

from chess_app.lichess import users
from chess_app.lichess.vocabulary import (
    COLORS,
    DECLINE_REASONS,
    Json,
    if_set,
    perf_of,
    speed_of,
    variant_of,
)
from chess_app.models import Challenge
from chess_app.models.lobby import ChallengeQuerySet
from chess_app.rules.clock import TimeControl

ICON = "\N{BLACK CHESS PAWN}"
"""A challenge must have one. Those of lichess are characters of its own font."""


def challenges_of(player_id: int) -> ChallengeQuerySet:
    """To and from one player, which leaves out seeks and links that nobody has opened."""
    own = Challenge.objects.of(player_id).standard()
    direct = own.filter(is_listed=False, opponent__isnull=False)
    return direct.select_related(*users.with_details("challenger", "opponent")).order_by("pk")


def describe_challenge(challenge: Challenge, origin: str) -> Json:
    control, start_fen = challenge.terms.control, challenge.start_fen
    is_open = challenge.status == Challenge.Status.OPEN
    described = {
        "id": challenge.key,
        "url": origin + challenge.get_absolute_url(),
        "status": "created" if is_open else challenge.status,
        "challenger": users.describe_seat(challenge.challenger),
        "destUser": challenge.opponent and users.describe_seat(challenge.opponent),
        "variant": variant_of(start_fen),
        "rated": challenge.rated,
        "speed": speed_of(control),
        "timeControl": _describe_control(control),
        "color": COLORS[challenge.color],
        "finalColor": COLORS[challenge.final_color],
        "perf": perf_of(control) | {"icon": ICON},
        **if_set(initialFen=start_fen != chess.STARTING_FEN and start_fen),
    }
    if challenge.status == Challenge.Status.DECLINED:
        key = challenge.decline_reason or "generic"
        described.update(declineReason=DECLINE_REASONS[key], declineReasonKey=key.lower())
    return described


def _describe_control(control: TimeControl | None) -> Json:
    if control is None:
        return {"type": "unlimited"}
    limit, increment = control.start_s, control.increment_s
    return {"type": "clock", "limit": limit, "increment": increment, "show": control.label}
