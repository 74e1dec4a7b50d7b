from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.engine.shared import has_stockfish
from chess_app.games.queries import is_playing_a_person
from chess_app.puzzles import solving
from chess_app.puzzles.models import Puzzle
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.identity.players import find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.refusal import Refused

DEALS = RateLimit("puzzles", per_minute=120)
ANSWERS = RateLimit("answers to puzzles", per_minute=60)
NOTHING_YET = {"puzzle": None, "nextIn": None, "gamesToCome": 0, "counts": None}


class Answer(forms.Form):
    attempts = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    move = forms.CharField(required=False, max_length=5)
    """Empty to give up."""


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "chess_app/puzzles.html", {"has_stockfish": has_stockfish()})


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
