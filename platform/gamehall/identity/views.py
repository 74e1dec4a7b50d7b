from asgiref.sync import async_to_sync
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from gamehall.identity.names import MAX_NAME_LENGTH
from gamehall.identity.players import enrol_player, find_player
from gamehall.identity.tickets import Ticket, sign_ticket
from gamehall.limits import RateLimit
from gamehall.night.runs import running_stage_of

TICKETS = RateLimit("tickets", per_minute=3000)


@require_POST
def issue_ticket(request: HttpRequest) -> JsonResponse:
    """A game may allow longer names than the hall, which then keeps the start of one."""
    async_to_sync(TICKETS.spend)(request.META["REMOTE_ADDR"])
    name = " ".join(request.POST.get("name", "").split())[:MAX_NAME_LENGTH]
    if not name and (known := find_player(request)):
        name = known.name
    player = enrol_player(request, name)
    stage = running_stage_of(player)
    ticket = Ticket(player.pk, player.name, stage.key if stage else None)
    return JsonResponse({"ticket": sign_ticket(ticket), "name": player.name})
