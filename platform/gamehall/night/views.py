"""The pages of a game night."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.identity.players import enrol_player, find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.live import rooms
from gamehall.night import points, programme
from gamehall.night.bulletin import as_rows, read_bulletin
from gamehall.night.forms import HostOrder, PlanForm
from gamehall.night.models import Night
from gamehall.night.runs import as_run, find_night, running_stage_of, stage_kinds
from gamehall.refusal import Refused
from gamehall.web.invitations import invitation, qr_response
from gamehall.web.spreadsheets import csv_download

NEW_NIGHTS = RateLimit("new nights", per_minute=20)
JOINS = RateLimit("joins of game nights", per_minute=600)


@require_http_methods(["GET", "HEAD", "POST"])
def plan(request: HttpRequest) -> HttpResponse:
    if "code" in request.GET:
        return redirect("night", find_night(request.GET["code"]).code)
    player = find_player(request)
    data = request.POST if request.method == "POST" else None
    form = PlanForm(data, initial={"name": player.name if player else ""})
    if form.is_valid():
        NEW_NIGHTS.spend_for(request)
        host = enrol_player(request, form.cleaned_data["name"])
        title, stages = form.cleaned_data["title"], form.cleaned_data["stages"]
        return redirect("night", programme.create_night(host, title, stages).code)
    own = Night.objects.none()
    if player:
        own = player.hosted_nights.all() | Night.objects.filter(entrants__player=player)
    context = {"form": form, "nights": own.distinct().order_by("-created")[:5]}
    return render(request, "hall/night/plan.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
def night_page(request: HttpRequest, code: str, template: str) -> HttpResponse:
    night, player = find_night(code), find_player(request)
    entrant = night.entrants.filter(player=player).first() if player else None
    context = {
        "night": night,
        "entrant": entrant,
        "is_host": player is not None and player.pk == night.host_id,
        "rule": points.RULE,
    }
    return render(request, template, context)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    JOINS.spend_for(request)
    night = find_night(code)
    programme.join(night, enrol_player(request, request.POST.get("name", "")))
    return redirect("night", night.code)


@require_safe
@never_cache
def play(request: HttpRequest, code: str) -> HttpResponse:
    night, player = find_night(code), find_player(request)
    refuse_if_banned(player)
    stage = running_stage_of(player) if player else None
    if player is None or stage is None or stage.game not in stage_kinds():
        return redirect("night", night.code)
    return redirect(async_to_sync(stage_kinds()[stage.game].entrance)(as_run(stage), player.pk))


@require_POST
def host(request: HttpRequest, code: str) -> HttpResponse:
    night, player = find_night(code), find_player(request)
    if player is None or player.pk != night.host_id:
        raise Refused("forbidden", "Only the host can do that.")
    form = HostOrder(request.POST)
    match form.cleaned_data if form.is_valid() else None:
        case {"action": "start", "stage": key}:
            programme.start_stage(night, key)
        case {"action": "finish", "stage": key}:
            programme.call_time(night, key)
        case {"action": "skip", "stage": key}:
            stage = programme.skip_stage(night, key)
            if stage and stage.game in stage_kinds():
                async_to_sync(stage_kinds()[stage.game].close)(as_run(stage))
        case {"action": "remove", "entrant": int(entrant_id)}:
            if seat := programme.remove_entrant(night, entrant_id):
                async_to_sync(rooms.eject)(*seat)
        case {"action": "end"}:
            programme.end_night(night)
        case {"action": "address", "origin": url} if url in invitation(request).origins:
            Night.objects.filter(pk=night.pk).update(origin=url)
        case _:
            raise Refused("invalidArgument", "That is nothing that a host can do.")
    return HttpResponse(status=204)


@require_safe
@never_cache
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    night = find_night(code)
    return qr_response(invitation(request, night.get_absolute_url(), night.origin).link)


@require_safe
def results(request: HttpRequest, code: str) -> HttpResponse:
    night = find_night(code)
    return csv_download(f"night-{night.code}.csv", as_rows(read_bulletin(night, {})))
