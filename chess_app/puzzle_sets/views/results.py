from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from chess_app.puzzle_sets.results import read_results
from chess_app.puzzle_sets.tasks import keys_given_to
from chess_app.puzzle_sets.views.access import find_set, is_own, no_such_set
from chess_app.puzzles.models import Outcome
from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import for_teachers


@require_safe
@for_teachers
def results(request: HttpRequest, classroom: Classroom, key: str) -> HttpResponse:
    puzzle_set = find_set(key)
    if not (is_own(request, puzzle_set) or key in keys_given_to([classroom.pk])):
        raise no_such_set()
    players = sorted(classroom.players(), key=lambda player: player.name.casefold())
    context = {
        "puzzle_set": puzzle_set,
        "classroom": classroom,
        "results": read_results(puzzle_set, players),
        "outcomes": Outcome.choices,
    }
    return render(request, "chess_app/puzzle_sets/results.html", context)
