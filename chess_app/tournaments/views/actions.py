"""What only a tournament's players and organiser POST. Each may be sent twice, and is done once."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from chess_app.tournaments.forms import Action, parse_entries
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running import entries, latecomers, lifetime, results, rounds
from gamehall.events.access import find_entrant, find_event
from gamehall.identity.players import enrol_player
from gamehall.limits import RateLimit
from gamehall.web import cleaned, unknown_action

OWN_BYES = RateLimit("requests for a bye", per_minute=20)
PAIRINGS = RateLimit("pairings", per_minute=30)


@require_POST
def ask_for_bye(request: HttpRequest, code: str) -> HttpResponse:
    OWN_BYES.spend_for(request)
    tournament = find_event(request, code, Tournament)
    entrant = find_entrant(request, tournament)
    match cleaned(Action(request.POST)):
        case {"action": "bye", "round": int(number), "wanted": wanted}:
            entries.set_bye(tournament, entrant.pk, number, wanted=wanted, own=True)
        case _:
            raise unknown_action()
    return HttpResponse(status=204)


def organise(request: HttpRequest, tournament: Tournament) -> HttpResponse | None:
    match cleaned(Action(request.POST)):
        case {"action": "pair", "round": int(number), "version": version, "present": present}:
            PAIRINGS.spend_for(request)
            if request.user.is_anonymous:
                enrol_player(request)  # Renews a guest's cookie, which a year would outlast.
            rounds.pair_round(tournament, number, replacing=version, present=present)
        case {"action": "late", "round": int(number), "entrant": int(entry), "wanted": wanted} if (
            tournament.is_keizer
        ):
            change = latecomers.seat_latecomer if wanted else latecomers.take_back_bye
            change(tournament, number, entry)
        case {"action": "swap", "version": version, "entrant": int(first), "other": int(second)}:
            rounds.swap_players(tournament, version, first, second)
        case {"action": "start", "version": version}:
            rounds.start_round(tournament, version)
        case {"action": "hold"}:
            rounds.hold_next_round(tournament)
        case {"action": "result", "board": int(board), "result": result, "seen": seen}:
            results.set_result(tournament, board, Result(result), seen=Result(seen))
        case {"action": "add", "names": names} if not tournament.is_in_hall:
            typed, titles = parse_entries(names)
            left_out = entries.add_names(tournament, typed)
            added = len(typed) - len(left_out)
            return JsonResponse({"added": added, "leftOut": left_out, "titles": titles})
        case {"action": "addClass"} if tournament.classroom and not tournament.stage:
            return JsonResponse({"added": entries.add_pupils(tournament), "leftOut": []})
        case {"action": "addPupils", "pupils": ids} if (
            tournament.classroom and not tournament.stage
        ):
            added = entries.add_pupils(tournament, ticked=set(ids.split(",")))
            return JsonResponse({"added": added, "leftOut": []})
        case {"action": "bye", "entrant": int(entry), "round": int(number), "wanted": wanted}:
            entries.set_bye(tournament, entry, number, wanted=wanted)
        case {"action": "extend", "round": int(number)}:
            lifetime.extend_to(tournament, number)
        case _:
            raise unknown_action()
    return None
