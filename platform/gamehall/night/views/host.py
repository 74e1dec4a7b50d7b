"""What only a night's host may do and see."""

from asgiref.sync import async_to_sync
from django.db.models import F
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from gamehall.identity.players import allowed_player
from gamehall.night.changes import entrants, stages
from gamehall.night.models import Night
from gamehall.night.runs import as_run, find_night, stage_kinds
from gamehall.night.views.forms import HostOrder
from gamehall.refusal import Refused
from gamehall.web.invitations import invitation


@require_POST
def order(request: HttpRequest, code: str) -> HttpResponse:
    night = _hosted_night(request, code)
    # What the page saw comes in the query.
    form = HostOrder({**request.GET.dict(), **request.POST.dict()})
    match form.cleaned_data if form.is_valid() else None:
        case {"action": "start", "stage": key}:
            stages.start_stage(night, key)
        case {"action": "finish", "stage": key}:
            stages.finish_stage(night, key)
        case {"action": "skip", "stage": key, "status": seen_status}:
            _skip(night, key, seen_status)
        case {"action": "end"}:
            stages.end_night(night)
        case {"action": "remove", "entrant": int(entrant_id)}:
            _remove(night, entrant_id)
        case {"action": "readmit", "entrant": int(entrant_id)}:
            entrants.readmit_entrant(night, entrant_id)
        case {"action": "clear"}:
            entrants.clear_scripted(night)
        case {"action": "address", "origin": url} if url in invitation(request).origins:
            Night.objects.filter(pk=night.pk).update(origin=url)
        case _:
            raise Refused("invalidArgument", "That is nothing that a host can do.")
    return HttpResponse(status=204)


@require_safe
@never_cache
def roster(request: HttpRequest, code: str) -> JsonResponse:
    """With the removed, whom the bulletin leaves out: a name is a common reason for a removal."""
    found = _hosted_night(request, code).entrants
    listed = found.filter(player__banned=False).values("id", "removed", name=F("player__name"))
    return JsonResponse({"entrants": list(listed), "scripted": found.scripted().count()})


def _hosted_night(request: HttpRequest, code: str) -> Night:
    night, player = find_night(code), allowed_player(request)
    if player is None or player.pk != night.host_id:
        raise Refused("forbidden", "Only the host can do that.")
    return night


def _skip(night: Night, key: str, seen_status: str) -> None:
    stage = stages.skip_stage(night, key, seen_status)
    if stage and (kind := stage_kinds().get(stage.game)):
        async_to_sync(kind.close)(as_run(stage))


def _remove(night: Night, entrant_id: int) -> None:
    if playing := entrants.remove_entrant(night, entrant_id):
        stage, player_id = playing
        if kind := stage_kinds().get(stage.game):
            async_to_sync(kind.remove)(as_run(stage), player_id)
