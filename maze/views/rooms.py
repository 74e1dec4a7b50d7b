"""Lists the public rooms, and makes private ones."""

import msgspec
from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_http_methods

from gamehall.identity.players import allowed_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import same_site_only, status_of
from maze.live.matchmaking import public_rooms
from maze.models import PrivateRoom, new_room_code
from maze.rules.settings import Choices

NEW_ROOMS = RateLimit("new rooms", per_minute=lambda: settings.MAZE_ROOMS_PER_MINUTE)
MAX_BODY_BYTES = 1024
LISTED_DETAILS = ("size", "bots", "freeSeats", "spectators")


@same_site_only
@require_http_methods(["GET", "HEAD", "POST"])
def room_list(request: HttpRequest) -> JsonResponse:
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
        answer = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(
            answer | {"detail": translated(refusal)}, status=status_of(refusal.code)
        )


def _make_room(request: HttpRequest) -> str:
    async_to_sync(NEW_ROOMS.spend)(request.META["REMOTE_ADDR"])
    body = request.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        raise Refused("tooLarge", "The body may hold %(count)s bytes.", count=MAX_BODY_BYTES)
    try:
        choices = msgspec.structs.asdict(msgspec.json.decode(body or b"{}", type=Choices))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused("invalidArgument", str(error)) from error
    allowed_player(request)
    while True:
        room, is_new = PrivateRoom.objects.get_or_create(code=new_room_code(), defaults=choices)
        if is_new:
            return room.code
