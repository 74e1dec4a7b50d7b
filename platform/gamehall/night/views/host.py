"""What only a night's host may do and see."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from gamehall.classes.membership import is_teacher
from gamehall.identity.players import allowed_player
from gamehall.night.access import is_host
from gamehall.night.changes import entrants, naming, stages
from gamehall.night.models import Night
from gamehall.night.names import shown_names
from gamehall.night.runs import as_run, find_night, kind_of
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
        case {"action": "rename", "entrant": int(entrant_id), "name": name}:
            may_overrule = request.user.is_staff or is_teacher(request.user)
            naming.rename_entrant(night, entrant_id, name, may_overrule=may_overrule)
        case {"action": "lock" | "unlock" as action}:
            entrants.set_locked(night, action == "lock")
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
    night = _hosted_night(request, code)
    found, is_over = night.entrants, night.is_over()
    everyone = found.select_related("player")
    names = shown_names(everyone)
    listed = [
        {
            "id": each.pk,
            "name": names[each.pk],
            "removed": each.removed,
            "deleted": not each.player,
            "banned": each.is_banned,
        }
        for each in everyone
        if is_over or not each.is_banned
    ]
    counts = {"scripted": found.scripted().count(), "unconfirmed": found.unconfirmed().count()}
    return JsonResponse({"entrants": listed, **counts})


def _hosted_night(request: HttpRequest, code: str) -> Night:
    night = find_night(code)
    allowed_player(request)
    if not is_host(request, night):
        raise Refused("forbidden", "Only the host can do that.")
    return night


def _skip(night: Night, key: str, seen_status: str) -> None:
    stage = stages.skip_stage(night, key, seen_status)
    if stage and (kind := kind_of(stage)):
        async_to_sync(kind.close)(as_run(stage))


def _remove(night: Night, entrant_id: int) -> None:
    if playing := entrants.remove_entrant(night, entrant_id):
        stage, player_id = playing
        if kind := kind_of(stage):
            async_to_sync(kind.remove)(as_run(stage), player_id)
