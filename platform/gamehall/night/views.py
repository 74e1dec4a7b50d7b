"""Planning a night, and the way into its running stage."""

from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.events.access import find_event
from gamehall.events.views import plan_event
from gamehall.identity.players import allowed_player, find_player
from gamehall.night.models import MAX_STAGES, Night
from gamehall.night.planning.evenings import evenings
from gamehall.night.planning.forms import PlanForm, blank_rows, read_rows, total_text
from gamehall.night.runs import as_run, kind_of, running_stages
from gamehall.night.teams import TeamStage


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def plan(request: HttpRequest) -> HttpResponse:
    offered, player = evenings(), find_player(request)
    form = PlanForm(request.POST if request.method == "POST" else None, offered[0].choices, player)
    ready_made = [
        {"title": each.title, "stages": [(c.offer.id, c.settings) for c in each.choices]}
        for each in offered
    ]
    context = {
        "blank_rows": blank_rows(player),
        "evenings": ready_made,
        "total": total_text(form.rows),
    }
    return plan_event(request, form, "hall/night/plan.html", most=MAX_STAGES, **context)


@require_safe
@never_cache
def preview(request: HttpRequest) -> HttpResponse:
    """The words for a playlist that is being edited, which only the games' own code knows."""
    rows = read_rows(request.GET, find_player(request))
    return JsonResponse(
        {"rows": {row.name: row.heading for row in rows}, "total": total_text(rows)}
    )


@require_safe
@never_cache
def play(request: HttpRequest, code: str) -> HttpResponse:
    """Leads a player into this night's running stage, and anyone else to the night's page."""
    night, player = find_event(request, code, Night), allowed_player(request)
    stage = night.running_stage()
    if player and stage and (kind := kind_of(stage)):
        run = as_run(stage)
        if player.pk in run.players:
            return redirect(async_to_sync(kind.entrance)(run, player.pk))
    return redirect(night)


@require_safe
@never_cache
def team_games(request: HttpRequest, key: str) -> HttpResponse:
    """For the big screen: a running team stage's games, side by side."""
    stage = running_stages().filter(key=key).first() if key.isalnum() else None
    if stage is None or not isinstance(kind := kind_of(stage), TeamStage):
        raise Http404
    return render(request, "hall/night/games.html", {"urls": kind.watch_urls(as_run(stage))})
