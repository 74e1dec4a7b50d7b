"""Lists the public rooms, and makes private ones."""

from typing import Any, Literal

import msgspec
from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from gamehall.identity.players import allowed_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.teams import TeamSettings
from gamehall.text import translated
from gamehall.web import refusal_response, same_site_only
from maze.live.matchmaking import public_rooms
from maze.models import PrivateRoom, new_room_code
from maze.rules.flags.arena import size_for
from maze.rules.settings import Choices

NEW_ROOMS = RateLimit("new rooms", per_minute=lambda: settings.MAZE_ROOMS_PER_MINUTE)
MAX_BODY_BYTES = 1024
LISTED_DETAILS = ("size", "bots", "freeSeats", "spectators")
_USUAL = TeamSettings()


class _Mode(msgspec.Struct):
    mode: Literal["classic", "flags"] = "classic"


class _ClassicChoices(Choices, frozen=True):
    mode: str = "classic"


class _FlagsChoices(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    mode: str
    team_size: int = _USUAL.team_size
    house_level: int = _USUAL.house_level


@same_site_only
@require_http_methods(["GET", "HEAD", "POST"])
def room_list(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        listing = [
            {
                "code": room.name,
                "players": room.people,
                **{key: room.details[key] for key in LISTED_DETAILS},
            }
            for room in async_to_sync(public_rooms)()
        ]
        return JsonResponse({"rooms": listing})
    try:
        return JsonResponse({"code": _make_room(request)}, status=201)
    except Refused as refusal:
        return _as_json(request, refusal)


def _as_json(request: HttpRequest, refusal: Refused) -> HttpResponse:
    """The hall's status and headers, with a body that programs and pages can both read."""
    response = refusal_response(request, refusal)
    answer = {"code": refusal.code, "message": refusal.message, "detail": translated(refusal)}
    response.content, response["Content-Type"] = msgspec.json.encode(answer), "application/json"
    return response


def _parse_choices(body: bytes) -> dict[str, Any]:
    """As the fields of a `PrivateRoom`."""
    if msgspec.json.decode(body, type=_Mode).mode == "classic":
        return msgspec.structs.asdict(msgspec.json.decode(body, type=_ClassicChoices))
    asked = msgspec.json.decode(body, type=_FlagsChoices)
    teams = TeamSettings(asked.team_size, asked.house_level)
    return {
        "mode": asked.mode,
        "size": size_for(teams.team_size),
        "seats": teams.seats,
        "bots": teams.seats - 1,
        "house_level": teams.house_level,
    }


def _make_room(request: HttpRequest) -> str:
    NEW_ROOMS.spend_for(request)
    body = request.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        raise Refused("tooLarge", "The body may hold %(count)s bytes.", count=MAX_BODY_BYTES)
    try:
        choices = _parse_choices(body or b"{}")
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused("invalidArgument", str(error)) from error
    allowed_player(request)
    while True:
        room, is_new = PrivateRoom.objects.get_or_create(code=new_room_code(), defaults=choices)
        if is_new:
            return room.code
