"""A teacher's view of the lessons: who has passed what, and their code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.classes.lists.naming import fold
from gamehall.classes.membership import taught_class
from gamehall.refusal import Refused
from gamehall.workshop.progress import Progress


@require_safe
@never_cache
def class_progress(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    players = sorted(classroom.players(), key=lambda player: fold(player.name))
    progress = Progress([player.pk for player in players])
    rows = [(player, progress.in_all(player.pk)) for player in players]
    passes = [
        sum(step.is_passed for step in column)
        for column in zip(*(steps for _, steps in rows), strict=True)
    ]
    context = {
        "classroom": classroom,
        "games": progress.games,
        "lessons": progress.in_all(None),
        "rows": rows,
        "passes": passes,
    }
    template = "progress_table" if "part" in request.GET else "progress"
    return render(request, f"workshop/teaching/{template}.html", context)


@require_safe
@never_cache
def pupil_code(request: HttpRequest, class_id: int, player_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    player = classroom.players().filter(pk=player_id).first()
    if player is None:
        raise Refused("notFound", "This class has no such pupil.")
    drafts = {(each.game, each.lesson): each for each in player.bot_drafts.all()}
    passes = {(each.game, each.lesson): each for each in player.passed_lessons.all()}
    progress = Progress([player.pk])
    lessons = [
        (step, passes.get(key), drafts.get(key))
        for step in progress.in_all(player.pk)
        if (key := (step.game.label, step.lesson.id)) in drafts or key in passes
    ]
    own = [(game, drafts[game.label, ""]) for game in progress.games if (game.label, "") in drafts]
    context = {"classroom": classroom, "pupil": player, "lessons": lessons, "own_bots": own}
    return render(request, "workshop/teaching/pupil.html", context)
