"""Finding a game with a person: the lobby, and a challenge's own page."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.forms import ChallengeForm
from chess_app.games.admission import home_of
from chess_app.live.lobby_state import describe_terms, inbox_state, lobby_state
from chess_app.lobby import challenges, seeks
from chess_app.models import Challenge, Game
from chess_app.ratings import rating_of
from chess_app.rules.clock import TimeControl
from chess_app.rules.variants import STANDARD
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player, find_player, refuse_if_outdated
from gamehall.refusal import Refused

CLOCKS = [TimeControl.parse(text) for text in ("60", "180+2", "300+3", "600+5", "900+10")]
USUAL_CLOCK = CLOCKS[2]


@never_cache
@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    context = {
        "clocks": CLOCKS,
        "usual_clock": USUAL_CLOCK,
        "rating": rating_of(player) if player and player.user_id else None,
        "lobby": lobby_state(),
        "inbox": inbox_state(player.pk) if player else None,
    }
    return render(request, "chess_app/lobby.html", context)


@require_POST
def offer(request: HttpRequest) -> JsonResponse:
    """It replaces the player's last challenge to the same people, so a repeat makes no second."""
    challenges.NEW_CHALLENGES.spend_for(request)
    player, form = _acting_player(request), ChallengeForm(request.POST)
    terms, color, to = form.terms(), form.cleaned_data["color"], form.cleaned_data["to"]
    if to == ChallengeForm.ANYONE:
        return _answer(seeks.seek(player, terms, color=color))
    opponent = form.opponent()
    earlier = Challenge.objects.filter(challenger=player, opponent=opponent, is_listed=False)
    with transaction.atomic():
        made = challenges.offer(player, terms, color=color, opponent=opponent)
        if opponent:
            challenges.withdraw(earlier.exclude(pk=made.pk))
    return _answer(made)


@never_cache
@require_safe
def challenge(request: HttpRequest, key: str) -> HttpResponse:
    if game := Game.objects.live().filter(key=key).first():
        return redirect(game.live_url)
    found, player = Challenge.objects.filter(key=key).first(), find_player(request)
    if found is None or found.challenger.banned:
        return render(request, "chess_app/challenge.html", {"home": home_of(STANDARD)}, status=404)
    is_own = player == found.challenger
    context = {
        "challenge": found,
        "home": home_of(found.terms.variant),
        "is_own": is_own,
        "is_for_another": not is_own and found.opponent not in (None, player),
        "needs_account": found.rated and not (player and player.user_id),
        "terms": describe_terms(found, is_own=is_own),
        "inbox": inbox_state(player.pk) if player else None,
    }
    return render(request, "chess_app/challenge.html", context)


@require_POST
def accept(request: HttpRequest, key: str) -> JsonResponse:
    return JsonResponse({"url": challenges.accept(key, _acting_player(request)).live_url})


@require_POST
def decline(request: HttpRequest, key: str) -> JsonResponse:
    challenges.decline(key, _acting_player(request))
    return JsonResponse({})


@require_POST
def cancel(request: HttpRequest, key: str) -> JsonResponse:
    challenges.cancel(key, _acting_player(request))
    return JsonResponse({})


def _acting_player(request: HttpRequest) -> Player:
    player = allowed_player(request)
    refuse_if_outdated(request, player)
    if player is None:
        raise Refused("unauthorized", "Give your name first.")
    return player


def _answer(challenge: Challenge) -> JsonResponse:
    return JsonResponse({"url": challenge.get_absolute_url()})
