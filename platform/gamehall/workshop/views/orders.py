"""What the editor's scripts send. A refusal is raised, and each order may come twice."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from gamehall.identity.keys import own_bot
from gamehall.identity.models import Player
from gamehall.identity.players import refuse_if_banned, sender_of
from gamehall.identity.tickets import Ticket, sign_ticket
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.workshop import drafts
from gamehall.workshop.leagues import changes
from gamehall.workshop.leagues.forms import MAX_ID
from gamehall.workshop.models import PassedLesson
from gamehall.workshop.simulators import WorkshopGame, find_game
from gamehall.workshop.sources import MAX_FILE_BYTES, decode_source, parse_source
from gamehall.workshop.views.visitors import cleaned, find_league

DRAFTS = RateLimit("saved drafts", per_minute=240)
ORDERS = RateLimit("orders in the workshop", per_minute=60)


class _Number(forms.Form):
    number = forms.IntegerField(min_value=0, max_value=MAX_ID)


def versions_of(player: Player, game: str) -> list[Any]:
    return list(player.bot_versions.filter(game=game).values("id", "name", "source"))


@require_POST
def save_draft(request: HttpRequest, label: str) -> JsonResponse:
    player, game = _accept(request, label, DRAFTS)
    lesson_id = request.POST.get("lesson", "")
    if lesson_id:
        game.lesson(lesson_id)
    seen = _number(request, "revision")
    draft = drafts.save_draft(player, label, lesson_id, _source(request), seen)
    return JsonResponse({"source": draft.source, "revision": draft.revision})


@require_POST
def save_version(request: HttpRequest, label: str) -> JsonResponse:
    player, _ = _accept(request, label)
    drafts.save_version(player, label, request.POST.get("name", ""), _source(request))
    return JsonResponse({"versions": versions_of(player, label)})


@require_POST
def delete_version(request: HttpRequest, label: str) -> JsonResponse:
    player, _ = _accept(request, label)
    player.bot_versions.filter(game=label, pk=_number(request, "id")).delete()
    return JsonResponse({"versions": versions_of(player, label)})


@require_POST
def pass_lesson(request: HttpRequest, label: str) -> HttpResponse:
    player, game = _accept(request, label)
    PassedLesson.objects.update_or_create(
        {"source": _source(request)},
        player=player,
        game=label,
        lesson=game.lesson(request.POST.get("lesson", "")).id,
    )
    return HttpResponse(status=204)


@require_POST
def read_file(request: HttpRequest, label: str) -> JsonResponse:
    """The text of an uploaded file, read as `gamehall trial` would. Nothing is stored."""
    ORDERS.spend_for(request)
    find_game(label)
    return JsonResponse({"source": decode_source(request.body[: MAX_FILE_BYTES + 1])})


@require_POST
def hand_in(request: HttpRequest, label: str) -> JsonResponse:
    player, _ = _accept(request, label)
    league = find_league(request, request.POST.get("code", ""))
    if league.game != label:
        raise Refused("otherGame", "That league is for another game.")
    changes.hand_in(league, player, _source(request))
    return JsonResponse({"title": league.title, "url": league.get_absolute_url()})


@require_POST
def bot_ticket(request: HttpRequest, label: str) -> JsonResponse:
    """For Go live, where the bot plays as its owner's bot account and so is marked as one."""
    player, _ = _accept(request, label)
    bot = own_bot(player)
    refuse_if_banned(bot)
    return JsonResponse({"ticket": sign_ticket(Ticket.of(bot)), "name": bot.name})


def _accept(
    request: HttpRequest, label: str, rate: RateLimit = ORDERS
) -> tuple[Player, WorkshopGame]:
    rate.spend_for(request)
    return sender_of(request), find_game(label)


def _source(request: HttpRequest) -> str:
    if "source" not in request.POST:
        raise Refused("invalidArgument", "That did not work. Reload the page and try again.")
    return parse_source(request.POST["source"])


def _number(request: HttpRequest, name: str) -> int:
    return int(cleaned(_Number({"number": request.POST.get(name)}))["number"])
