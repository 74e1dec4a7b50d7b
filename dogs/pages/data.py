"""The JSON that the dogs pages fetch. It goes by the visitor's cookie, unlike the API."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.json import encode

from dogs.api.private_rooms import maps_in_use, plays_rivals
from dogs.api.shares import LOOKS
from dogs.live import lookup
from dogs.options import current_options
from dogs.own_maps.store import find_town
from dogs.pages import own_runs
from dogs.pages.fame import hall_of_fame
from gamehall.identity.players import find_player


@require_safe
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    """The visitor's running dogs, and their last result."""
    player = find_player(request)
    if player is None:
        return _json({"seats": [], "last": None})
    seats = async_to_sync(lookup.seats_of)(player.pk)
    async_to_sync(lookup.wait_for_records)()
    return _json({"seats": seats, "last": own_runs.last_outcome(player)})


@require_safe
@never_cache
def fame(request: HttpRequest) -> HttpResponse:
    """`best` is the visitor's best score in that town, mode and room, apart from the `run`."""
    map_id = request.GET.get("map", "")
    town = find_town(map_id) or current_options().town(map_id)
    dash, bots = (request.GET.get(flag) == "true" for flag in ("dash", "bots"))
    room, uid = (request.GET.get(field, "").replace("\0", "") for field in ("room", "run"))
    player = find_player(request)
    async_to_sync(lookup.wait_for_records)()
    best = own_runs.best_score(player, town, room, dash=dash, except_uid=uid) if player else 0
    moderator = request.user.is_staff and request.user.has_perm("gamehall.change_player")
    rows = hall_of_fame(town, player, dash=dash, bots=bots, moderator=moderator)
    return _json({"rows": rows, "best": best})


@require_safe
@never_cache
def room_maps(request: HttpRequest, code: str) -> HttpResponse:
    LOOKS.spend_for(request)
    return _json(async_to_sync(maps_in_use)(code))


@require_safe
@never_cache
def is_rivals_room(request: HttpRequest, code: str) -> HttpResponse:
    LOOKS.spend_for(request)
    return _json(async_to_sync(plays_rivals)(code))


def _json(data: object) -> HttpResponse:
    return HttpResponse(encode(data), "application/json")
