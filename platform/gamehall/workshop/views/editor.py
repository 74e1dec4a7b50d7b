"""The editor's page, for a lesson or for a player's own bot."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.events.access import events_around, find_event
from gamehall.games.simulation import Lesson, TrialMap
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player
from gamehall.refusal import Refused
from gamehall.workshop.advice import SENTENCES
from gamehall.workshop.authoring.access import open_lesson, writing_url
from gamehall.workshop.checks import describe_check, mode_of
from gamehall.workshop.code_pages import shows_code
from gamehall.workshop.course import FIRST_WEEK_WITH_COMPARE, weeks_of
from gamehall.workshop.draft_tokens import sign_draft_token
from gamehall.workshop.leagues.maps import practice_maps
from gamehall.workshop.models import League
from gamehall.workshop.progress import Progress
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import CLASSIC, WorkshopGame, find_game
from gamehall.workshop.sources import MAX_DRAFT_BYTES, MAX_FILE_BYTES, MAX_SOURCE_BYTES
from gamehall.workshop.stored_work import editor_url, place_of, stored_work
from gamehall.workshop.tasks.lessons import lesson_task_id


@require_safe
@never_cache
@shows_code
def editor(
    request: HttpRequest, label: str, lesson_id: str = "", mode_id: str = CLASSIC
) -> HttpResponse:
    game, player = find_game(label), allowed_player(request)
    lesson = open_lesson(request, game, lesson_id) if lesson_id else None
    mode_id = mode_of(game, lesson) if lesson else mode_id
    team_mode = game.team_mode(mode_id)
    if player is None:
        return render(request, "workshop/name.html")
    steps = Progress([player.pk]).in_all(player.pk)
    step = next((each for each in steps if each.lesson is lesson), None)
    leagues = events_around(request, League).filter(game=label, seed=None, ended=None)
    linked = _linked_league(request, label, mode_id)
    maps = [lesson.map] if lesson else practice_maps(game, mode_id, player, leagues, linked)
    context = {
        "team_mode": team_mode,
        "mode": game.mode(mode_id),
        "game": game,
        "lesson": lesson,
        "task_id": lesson_task_id(label, lesson.id) if lesson else "",
        "week": next((week for week in weeks_of(steps) if step in week.steps), None),
        "is_early": lesson and lesson.week and lesson.week < FIRST_WEEK_WITH_COMPARE,
        "step": step,
        "next_step": steps[step.number] if step and step.number < len(steps) else None,
        "writing_url": writing_url(request.user, lesson_id),
        "own_bot_url": editor_url(game, mode_id),
        "leagues": leagues.filter(mode=mode_id),
        "maps": maps,
        "runtime": describe_runtime(game, mode_id),
        "work": _describe_work(player, game, mode_id, lesson, maps),
    }
    return render(request, "workshop/editor.html", context)


def _linked_league(request: HttpRequest, label: str, mode_id: str) -> League | None:
    """The one whose page has led here. The player may not have entered it yet."""
    if not (code := request.GET.get("code")):
        return None
    try:
        league = find_event(request, code, League)
    except Refused:
        return None
    return league if (league.game, league.mode) == (label, mode_id) else None


def _describe_work(
    player: Player, game: WorkshopGame, mode_id: str, lesson: Lesson | None, maps: list[TrialMap]
) -> dict[str, Any]:
    """`Work` in static/workshop/data.d.ts."""
    mode, team_mode = game.mode(mode_id), game.team_mode(mode_id)
    lesson_id = lesson.id if lesson else place_of(mode_id)
    starter = lesson.starter_code if lesson else mode.starter
    drafts = player.bot_drafts.filter(game=game.label)
    lessons = dict(drafts.values_list("lesson", "source")) if lesson is None else {}
    return {
        **stored_work(player, game, lesson_id, starter),
        "url": reverse("workshop:editor", args=[game.label]),
        "draftUrl": reverse("workshop:draft"),
        "token": sign_draft_token(player, game.label, lesson_id),
        "place": lesson_id,
        "houseIdeas": team_mode and list(team_mode.house_ideas),
        "fileName": f"{game.label}_{lesson_id or 'bot'}.py",
        "maxSourceBytes": MAX_SOURCE_BYTES,
        "maxDraftBytes": MAX_DRAFT_BYTES,
        "maxFileBytes": MAX_FILE_BYTES,
        "starter": starter,
        "fromLessons": [
            {"name": each.title, "source": lessons[each.id]}
            for each in game.simulator.lessons
            if each.id in lessons and mode_of(game, each) in (CLASSIC, mode_id)
        ],
        "setups": {each.id: each.setup for each in maps},
        "reference": [path for path, _ in mode.reference],
        "advice": SENTENCES,
        "lesson": lesson and describe_check(game, lesson),
    }
