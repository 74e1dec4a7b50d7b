"""A teacher's view of the lessons: who has passed what, and their code."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.classes.membership import roster_of, taught_class
from gamehall.refusal import Refused
from gamehall.workshop.progress import Progress
from gamehall.workshop.progress_feed import LessonTable
from gamehall.workshop.stored_work import place_of
from gamehall.workshop.tasks.visibility import visible_in


@require_safe
@never_cache
def class_progress(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    table = LessonTable(classroom)
    context = {"classroom": classroom, "table": table, "passes": table.passes}
    return render(request, "workshop/teaching/progress.html", context)


@require_safe
@never_cache
def pupil_code(request: HttpRequest, class_id: int, player_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    player = classroom.players().filter(pk=player_id).first()
    if player is None:
        raise Refused("notFound", "This class has no such pupil.")
    roster = roster_of(classroom, ())
    may_see = partial(visible_in(roster), player.pk)
    drafts, passes = (
        {(each.game, each.lesson): each for each in rows if may_see(each.game, each.lesson)}
        for rows in (player.bot_drafts.all(), player.passed_lessons.all())
    )
    progress = Progress([player.pk], classroom.pk)
    lessons = [
        (step, passes.get(key), drafts.get(key))
        for step in progress.in_all(player.pk)
        if (key := (step.game.label, step.lesson.id)) in drafts or key in passes
    ]
    own = [
        (game, game.team_mode(mode_id), drafts[key])
        for game in progress.games
        for mode_id in game.modes()
        if (key := (game.label, place_of(mode_id))) in drafts
    ]
    context = {"classroom": classroom, "pupil": player, "lessons": lessons, "own_bots": own}
    context["is_shared"] = player.pk in roster.shared
    return render(request, "workshop/teaching/pupil.html", context)
