"""`POST /hall/ticket`: who is playing, for a game's socket or API."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from gamehall.identity.names import shorten
from gamehall.identity.players import enrol_player
from gamehall.identity.sessions import public_id
from gamehall.identity.throttling import NAMINGS
from gamehall.identity.tickets import Ticket, sign_ticket
from gamehall.night.runs import as_run, running_stage_of


@require_POST
def issue_ticket(request: HttpRequest) -> JsonResponse:
    """A game may allow longer names than the hall, which then keeps the start of one."""
    NAMINGS.spend_for(request)
    player = enrol_player(request, shorten(request.POST.get("name", "")))
    key = request.POST.get("night", "")
    stage = running_stage_of(player, key)
    ticket = Ticket.of(player, stage.key if stage else None)
    if stage and stage.key == key:
        ticket = ticket.with_night_name(as_run(stage).names.get(player.pk, player.name))
    if request.user.is_authenticated and request.session.session_key:
        ticket = replace(ticket, login=public_id(request.session.session_key))
    return JsonResponse({"ticket": sign_ticket(ticket), "name": player.name, "player": player.pk})
