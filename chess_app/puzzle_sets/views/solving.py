"""The page on which a pupil solves a set, and a teacher tries it."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.puzzle_sets.models import PuzzleSet, SetEffort
from chess_app.puzzle_sets.views.access import set_to_solve
from chess_app.puzzles.efforts import read_step, record_step
from chess_app.puzzles.models import Outcome
from gamehall.assignments.feeds import announce_attempt
from gamehall.identity.models import Player
from gamehall.refusal import Refused


@require_safe
@never_cache
@login_required
def page(request: HttpRequest, key: str) -> HttpResponse:
    puzzle_set, pupil = set_to_solve(request, key)
    context = {"puzzle_set": puzzle_set, "pupil": pupil, "outcomes": dict(Outcome.choices)}
    return render(request, "chess_app/puzzle_sets/solve.html", context)


@require_safe
@never_cache
def puzzles(request: HttpRequest, key: str) -> HttpResponse:
    return JsonResponse({"puzzles": _list_puzzles(*set_to_solve(request, key))})


@require_POST
def step(request: HttpRequest, key: str, puzzle_id: int) -> HttpResponse:
    puzzle_set, pupil = set_to_solve(request, key)
    puzzle = puzzle_set.puzzles.filter(pk=puzzle_id).first()
    if puzzle is None:
        raise Refused("notFound", "This puzzle is no longer there. Reload the page.")
    made = read_step(request, puzzle.solution)
    if pupil:
        record_step(made, SetEffort, pupil, puzzle=puzzle)
        if made.progress.is_solved:
            announce_attempt(pupil.pk)
    return JsonResponse(made.describe() | {"puzzles": _list_puzzles(puzzle_set, pupil)})


def _list_puzzles(puzzle_set: PuzzleSet, pupil: Player | None) -> list[dict[str, Any]]:
    """Without their solutions."""
    efforts = SetEffort.objects.filter(puzzle__puzzle_set=puzzle_set, player=pupil)
    outcomes = dict(efforts.values_list("puzzle", "outcome")) if pupil else {}
    return [
        {
            "id": each.pk,
            "fen": each.fen,
            "lastMove": each.last_move,
            "outcome": outcomes.get(each.pk, ""),
        }
        for each in puzzle_set.puzzles.filter(is_removed=False)
    ]
