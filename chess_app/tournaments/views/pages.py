"""The form for a new tournament, its boards for a big screen, and its chess files."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from chess_app.tournaments.forms import TournamentForm
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.night import tournament_of_stage
from chess_app.tournaments.reports import exports
from chess_app.tournaments.reports.ladder import write_score
from chess_app.tournaments.reports.report import write_round, write_terms
from chess_app.tournaments.state import State
from gamehall.events.access import find_event
from gamehall.events.views import page_setup, plan_event
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.web.downloads import streamed_download

DOWNLOADS = RateLimit("downloads of tournaments", per_minute=20)
FILES = {"trf": (exports.as_trf, "text/plain"), "pgn": (exports.as_pgn, "application/x-chess-pgn")}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    form = TournamentForm(request.POST if request.method == "POST" else None)
    return plan_event(request, form, "chess_app/tournaments/index.html")


@require_safe
@never_cache
def boards(request: HttpRequest, code: str) -> HttpResponse:
    tournament = find_event(request, code, Tournament)
    context = {
        "event": tournament,
        "setup": None if tournament.is_in_hall else page_setup(tournament),
        "terms": write_terms(tournament),
    }
    return render(request, "chess_app/tournaments/boards.html", context)


@require_safe
def boards_of_stage(request: HttpRequest, key: str) -> HttpResponse:
    return redirect("chess:tournaments:boards", tournament_of_stage(key).code)


@require_safe
@never_cache
def past_round(request: HttpRequest, code: str, number: int) -> HttpResponse:
    state = State(find_event(request, code, Tournament))
    if not 1 <= number <= len(state.started):
        raise Refused("notFound", "That round has not begun.")
    return JsonResponse(write_round(state, state.started[number - 1]))


@require_safe
@never_cache
def score(request: HttpRequest, code: str, entry_id: int) -> HttpResponse:
    tournament = find_event(request, code, Tournament)
    if not tournament.is_keizer:
        raise Http404
    return JsonResponse(write_score(State(tournament), entry_id))


@require_safe
@never_cache
def download(request: HttpRequest, code: str, extension: str) -> HttpResponseBase:
    DOWNLOADS.spend_for(request)
    tournament = find_event(request, code, Tournament)
    write, media_type = FILES[extension]
    name = f"tournament-{tournament.code}.{extension}"
    return streamed_download(name, f"{media_type}; charset=utf-8", write(State(tournament)))
