"""The library's puzzles, for anyone who picks a theme."""

from typing import Any

from django.core import signing
from django.db.models import QuerySet

from chess_app.library.choosing import choose, find
from chess_app.puzzles.efforts import Step, record_step
from chess_app.puzzles.models import SOLVED, Outcome, Practice
from chess_app.rules.solutions import Solution
from gamehall.identity.models import Player
from gamehall.refusal import Refused

MOST_REMEMBERED = 10_000
_SALT = "a dealt puzzle"


def deal(player: Player | None, theme: str, difficulty: str, last_fen: str) -> dict[str, Any]:
    """One that the player has not finished, or else a repeat, as JSON data without its answer."""
    finished = _own(player).exclude(outcome=Outcome.BEGUN).values_list("fen", flat=True)
    fresh = choose(theme, difficulty, 1, [last_fen, *finished])
    found = fresh or choose(theme, difficulty, 1, [last_fen]) or choose(theme, difficulty, 1)
    if not found:
        raise Refused("notFound", "The library has no such puzzles. Choose another kind.")
    [puzzle] = found
    return {
        "fen": puzzle.fen,
        "lastMove": puzzle.last_move,
        # Signed, so that nobody can ask here for the answer to a position from their set.
        "ticket": signing.Signer(salt=_SALT).sign(puzzle.key or puzzle.fen),
        "isRepeat": not fresh,
        "solved": count_solved(player),
    }


def solution_for(ticket: str) -> Solution:
    try:
        puzzle = find(signing.Signer(salt=_SALT).unsign(ticket))
    except signing.BadSignature:
        puzzle = None
    if puzzle is None:
        raise Refused("notFound", "This puzzle is no longer there. Reload the page.")
    return Solution(puzzle.fen, tuple(puzzle.moves), puzzle.last_move)


def record(step: Step, player: Player, solution: Solution) -> None:
    record_step(step, Practice, player, fen=solution.fen)
    surplus = _own(player).order_by("-pk").values_list("pk", flat=True)[MOST_REMEMBERED:]
    Practice.objects.filter(pk__in=list(surplus)).delete()


def count_solved(player: Player | None) -> int | None:
    """None for a visitor who is no player yet, of whom nothing is stored."""
    return _own(player).filter(outcome__in=SOLVED).count() if player else None


def _own(player: Player | None) -> QuerySet[Practice]:
    return Practice.objects.filter(player=player) if player else Practice.objects.none()
