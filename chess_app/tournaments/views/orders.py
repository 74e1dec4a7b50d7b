"""What players and the organiser ask for. Each order may be sent twice, and is done once."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from chess_app.tournaments.forms import Order, parse_entries
from chess_app.tournaments.models import Entry, Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running import entries, lifetime, results, rounds
from chess_app.tournaments.views.access import find_tournament, may_organise
from gamehall.identity.players import enrol_player, find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated

JOINS = RateLimit("entries to tournaments", per_minute=600)
OWN_ORDERS = RateLimit("orders of a tournament's player", per_minute=20)
ORDERS = RateLimit("orders of an organiser", per_minute=600)
PAIRINGS = RateLimit("pairings", per_minute=30)
STATUSES = {
    "return": Entry.Status.PLAYING,
    "withdraw": Entry.Status.WITHDRAWN,
    "remove": Entry.Status.REMOVED,
}


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    JOINS.spend_for(request)
    tournament = find_tournament(request, code)
    try:
        entries.join(tournament, enrol_player(request, request.POST.get("name", "")))
    except Refused as refusal:
        messages.error(request, translated(refusal))
    return redirect(tournament)


@require_POST
def play(request: HttpRequest, code: str) -> HttpResponse:
    """A player's orders, which are always about their own entry."""
    OWN_ORDERS.spend_for(request)
    tournament, player = find_tournament(request, code), find_player(request)
    refuse_if_banned(player)
    entry = tournament.entries.filter(player=player).first() if player else None
    match _read_order(request), entry:
        case {"action": "withdraw"}, None:
            pass
        case _, None:
            raise Refused("forbidden", "You are not in this tournament.")
        case {"action": "withdraw" | "return" as action}, Entry(pk=entry_id):
            entries.set_status(tournament, entry_id, STATUSES[action], own=True)
        case {"action": "bye", "round": int(number), "wanted": wanted}, Entry(pk=entry_id):
            entries.set_bye(tournament, entry_id, number, wanted=wanted, own=True)
        case _:
            raise Refused("invalidArgument", "That is nothing that a player can do.")
    return HttpResponse(status=204)


@require_POST
def organise(request: HttpRequest, code: str) -> HttpResponse:
    ORDERS.spend_for(request)
    tournament = _organised_tournament(request, code)
    match _read_order(request):
        case {"action": "pair", "round": int(number), "version": version}:
            PAIRINGS.spend_for(request)
            rounds.pair_round(tournament, number, replacing=version)
        case {"action": "swap", "version": version, "entry": int(first), "other": int(second)}:
            rounds.swap_players(tournament, version, first, second)
        case {"action": "start", "version": version}:
            rounds.start_round(tournament, version)
        case {"action": "hold"}:
            rounds.hold_next_round(tournament)
        case {"action": "result", "board": int(board), "result": result}:
            results.set_result(tournament, board, Result(result))
        case {"action": "add", "names": names} if not tournament.is_in_hall:
            return JsonResponse({"added": entries.add_entries(tournament, parse_entries(names))})
        case {"action": "addClass"} if tournament.classroom:
            pupils = entries.entries_for(list(tournament.classroom.players().filter(banned=False)))
            return JsonResponse({"added": entries.add_entries(tournament, pupils)})
        case {"action": action, "entry": int(entry)} if action in STATUSES:
            entries.set_status(tournament, entry, STATUSES[action])
        case {"action": "bye", "entry": int(entry), "round": int(number), "wanted": wanted}:
            entries.set_bye(tournament, entry, number, wanted=wanted)
        case {"action": "entries", "wanted": wanted} if not tournament.stage:
            entries.set_takes_entries(tournament, wanted)
        case {"action": "extend", "round": int(number)}:
            lifetime.extend_to(tournament, number)
        case {"action": "end"}:
            lifetime.end_tournament(tournament)
        case _:
            raise Refused("invalidArgument", "That is nothing that an organiser can do.")
    return HttpResponse(status=204)


@require_POST
def delete(request: HttpRequest, code: str) -> HttpResponse:
    tournament = _organised_tournament(request, code)
    if tournament.stage and not tournament.ended:
        raise Refused("forbidden", "This tournament is a stage of a game night. End it there.")
    lifetime.delete_tournament(tournament)
    return redirect("chess:tournaments:index")


def _organised_tournament(request: HttpRequest, code: str) -> Tournament:
    tournament, player = find_tournament(request, code), find_player(request)
    refuse_if_banned(player)
    if not may_organise(request, player, tournament):
        raise Refused("forbidden", "Only the organiser can do that.")
    return tournament


def _read_order(request: HttpRequest) -> dict[str, Any] | None:
    order = Order(request.POST)
    return order.cleaned_data if order.is_valid() else None
