from collections import defaultdict
from typing import Any

import chess
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.learn.progress import keep_grade, keep_visitors_grade, progress_of
from chess_app.learn.rules import Try, replay
from chess_app.learn.steps import STEPS, Step
from chess_app.learn.tasks import StepTasks
from gamehall.assignments.feeds import announce_attempt
from gamehall.identity.players import allowed_player, find_player, refuse_if_outdated
from gamehall.limits import RateLimit

MOVES = RateLimit("moves in first steps", per_minute=600)


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    steps = progress_of(find_player(request), request.session).values()
    due = next((each for each in steps if not each.is_done), None)
    context = {"steps": steps, "due": due, "pawns": ["wp", "bp"]}
    return render(request, "chess_app/learn/index.html", context)


@require_safe
@never_cache
def page(request: HttpRequest, step_id: str) -> HttpResponse:
    step, order = _find_step(step_id), list(STEPS.values())
    grades = progress_of(find_player(request), request.session)[step.id].grades
    starts = [_describe(Try.begin(exercise)) for exercise in step.exercises]
    context = {
        "step": step,
        "following": next(iter(order[order.index(step) + 1 :]), None),
        "task_id": f"{StepTasks.id}:{step.id}",
        "exercises": {"starts": starts, "grades": grades},
    }
    return render(request, "chess_app/learn/step.html", context)


@require_POST
def play(request: HttpRequest, step_id: str, number: int) -> HttpResponse:
    """`moves` is the whole try so far, so a request that arrives twice changes nothing more."""
    MOVES.spend_for(request)
    step, player = _find_step(step_id), allowed_player(request)
    refuse_if_outdated(request, player)
    if not 1 <= number <= len(step.exercises):
        raise Http404
    played = replay(step.exercises[number - 1], request.POST.get("moves", ""))
    if played.grade and player:
        keep_grade(player, step.id, number, played.grade)
        announce_attempt(player.pk)
    elif played.grade:
        keep_visitors_grade(request.session, step.id, number, played.grade)
    return JsonResponse(_describe(played))


def _find_step(step_id: str) -> Step:
    if step_id not in STEPS:
        raise Http404
    return STEPS[step_id]


def _describe(played: Try) -> dict[str, Any]:
    targets, king = defaultdict(list), played.checked_king
    for move in played.allowed_moves():
        targets[chess.square_name(move.from_square)].append(chess.square_name(move.to_square))
    return {
        "fen": played.board.fen(),
        "check": None if king is None else chess.square_name(king),
        "stars": sorted(map(chess.square_name, played.stars)),
        "targets": targets,
        "hint": played.hint and played.hint.uci(),
        "wayOut": played.way_out and played.way_out.uci(),
        "grade": played.grade,
        "isMissed": played.is_missed,
    }
