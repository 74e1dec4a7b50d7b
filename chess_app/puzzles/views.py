from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.engine.shared import has_stockfish
from chess_app.games.queries import is_playing_a_person
from chess_app.library.choosing import DIFFICULTIES, THEMES, available
from chess_app.puzzles import practice, solving
from chess_app.puzzles.efforts import read_step
from chess_app.puzzles.models import Puzzle
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player, find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.web import cleaned

DEALS = RateLimit("puzzles", per_minute=120)
ANSWERS = RateLimit("answers to puzzles", per_minute=60)
NOTHING_YET = {"puzzle": None, "nextIn": None, "gamesToCome": 0, "counts": None}


class Answer(forms.Form):
    attempts = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    move = forms.CharField(required=False, max_length=5)
    """Empty to give up."""


class Kind(forms.Form):
    theme = forms.ChoiceField(required=False, choices=THEMES)
    difficulty = forms.ChoiceField(required=False, choices=DIFFICULTIES)


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    themes = {theme for theme, _ in available()}
    context = {
        "has_stockfish": has_stockfish(),
        "themes": {theme: title for theme, title in THEMES.items() if theme in themes},
    }
    return render(request, "chess_app/puzzles/own.html", context)


@require_safe
@never_cache
def deal(request: HttpRequest) -> HttpResponse:
    DEALS.spend_for(request)
    player = _find_solver(request)
    return JsonResponse(
        solving.deal(player, early="early" in request.GET) if player else NOTHING_YET
    )


@require_POST
async def answer(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    puzzle = await in_database(_find_own_puzzle, request, puzzle_id)
    form = Answer(request.POST)
    if not form.is_valid():
        raise Refused("invalidArgument", "That is not a legal move here.")
    move, seen = form.cleaned_data["move"], form.cleaned_data["attempts"]
    judgement = await solving.judge(puzzle, move) if move else solving.Judgement(False, [])
    await in_database(solving.record_attempt, puzzle, seen, is_right=judgement.is_right)
    return JsonResponse(
        {
            "isRight": judgement.is_right,
            "refutation": judgement.refutation,
            "best": puzzle.best if judgement.is_right or not move else None,
            "counts": await in_database(solving.count_puzzles, puzzle.player),
        }
    )


@require_safe
@never_cache
def library(request: HttpRequest) -> HttpResponse:
    kind = cleaned(Kind(request.GET))
    levels = {level for theme, level in available() if kind["theme"] in ("", theme)}
    offered = {level: title for level, title in DIFFICULTIES.items() if level in levels}
    context = {
        "theme": kind["theme"],
        "title": THEMES.get(kind["theme"]),
        "difficulties": offered,
        "difficulty": kind["difficulty"] or next(iter(offered), ""),
    }
    return render(request, "chess_app/puzzles/library.html", context)


@require_safe
@never_cache
def deal_from_library(request: HttpRequest) -> HttpResponse:
    DEALS.spend_for(request)
    kind, last_fen = cleaned(Kind(request.GET)), request.GET.get("after", "")
    return JsonResponse(practice.deal(allowed_player(request), **kind, last_fen=last_fen))


@require_POST
def step_in_library(request: HttpRequest) -> HttpResponse:
    player = allowed_player(request)
    solution = practice.solution_for(request.POST.get("ticket", ""))
    step = read_step(request, solution)
    if player:
        practice.record(step, player, solution)
    return JsonResponse(step.describe() | {"solved": practice.count_solved(player)})


def _find_solver(request: HttpRequest) -> Player | None:
    player = find_player(request)
    refuse_if_banned(player)
    if player and is_playing_a_person(player.pk):
        raise Refused("noHelp", "There are no puzzles until your game with a person is over.")
    return player


def _find_own_puzzle(request: HttpRequest, puzzle_id: int) -> Puzzle:
    ANSWERS.spend_for(request)
    player = _find_solver(request)
    puzzle = player and player.chess_puzzles.filter(pk=puzzle_id).first()
    if not puzzle:
        raise Refused("notFound", "You have no such puzzle.")
    return puzzle
