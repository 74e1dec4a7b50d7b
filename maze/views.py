"""The maze's pages, its room list and its replays."""

import gzip
from random import Random
from uuid import UUID

import msgspec
from asgiref.sync import async_to_sync
from django.db.models import Count, Min
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.env import env
from gamehall.identity.players import find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.live import rooms
from gamehall.night.runs import find_run
from gamehall.refusal import Refused
from gamehall.results.models import Result
from gamehall.web import REFUSAL_STATUS, same_site_only
from maze.boards import WIN_CATEGORIES, win_category
from maze.live.codes import heat_code
from maze.live.commands import FetchReplay
from maze.live.heat import heats_in
from maze.live.matchmaking import public_rooms
from maze.live.room import replay_alias
from maze.models import PrivateRoom, Replay, Round, new_room_code
from maze.rules.carving import carve
from maze.rules.settings import DEFAULT_SIZE, SIZES, Choices

NEW_ROOMS = RateLimit("new rooms", env.int("MAZE_ROOMS_PER_MINUTE", default=300))
MAX_BODY_BYTES = 1024
ROWS_SHOWN = 10


@require_safe
def play(request: HttpRequest) -> HttpResponse:
    return render(request, "maze/play.html", {"backdrop": _backdrop()})


def _backdrop() -> list[list[int]]:
    """A maze to look at until the page has joined a room."""
    return carve(5, Random()).rows


@same_site_only
@require_http_methods(["GET", "HEAD", "POST"])
def room_list(request: HttpRequest) -> JsonResponse:
    if request.method != "POST":
        listing = [
            {"code": room.name, "players": room.people, **room.details}
            for room in async_to_sync(public_rooms)()
        ]
        return JsonResponse({"rooms": listing})
    try:
        return JsonResponse({"code": _make_room(request)}, status=201)
    except Refused as refusal:
        answer = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(answer, status=REFUSAL_STATUS.get(refusal.code, 400))


def _make_room(request: HttpRequest) -> str:
    async_to_sync(NEW_ROOMS.spend)(request.META["REMOTE_ADDR"])
    body = request.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        raise Refused("tooLarge", f"The body may hold {MAX_BODY_BYTES} bytes.")
    try:
        choices = msgspec.structs.asdict(msgspec.json.decode(body or b"{}", type=Choices))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused("invalidArgument", str(error)) from error
    refuse_if_banned(find_player(request))
    while True:
        room, is_new = PrivateRoom.objects.get_or_create(code=new_room_code(), defaults=choices)
        if is_new:
            return room.code


@require_safe
def latest_round(request: HttpRequest) -> HttpResponse:
    latest = Round.objects.filter(replay__isnull=False).first()
    return _viewer(request, latest.id) if latest else render(request, "maze/no_replay.html")


@require_safe
def one_round(request: HttpRequest, round_id: UUID) -> HttpResponse:
    pruned = Round.objects.filter(pk=round_id, replay__isnull=True).first()
    if pruned:
        return render(request, "maze/no_replay.html", {"round": pruned})
    _find_replay(round_id)
    return _viewer(request, round_id)


def _viewer(request: HttpRequest, round_id: UUID) -> HttpResponse:
    return render(request, "maze/replay.html", {"source": reverse("maze:replay", args=[round_id])})


@require_safe
def replay_data(request: HttpRequest, round_id: UUID) -> HttpResponse:
    gzipped = _find_replay(round_id)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(gzip.decompress(gzipped), "application/json")
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return HttpResponse(gzipped, "application/json", headers=headers)


def _find_replay(round_id: UUID) -> bytes:
    """A room lets go of a replay once the database has it, which may be between our two looks."""
    stored = Replay.objects.filter(pk=round_id).values_list("gzipped", flat=True)
    gzipped = stored.first() or async_to_sync(_unstored_replay)(round_id) or stored.first()
    if not gzipped:
        raise Http404
    return bytes(gzipped)


async def _unstored_replay(round_id: UUID) -> bytes | None:
    key = await rooms.locate(replay_alias(round_id))
    return await rooms.ask(key, FetchReplay(str(round_id))) if key else None


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    """These boards go by name, so programs without a ticket are on them too."""
    size = {str(size): size for size in SIZES}.get(request.GET.get("size", ""), DEFAULT_SIZE)
    wins, fastest = (
        Result.objects.visible("maze", *categories).exclude(player__banned=True).values("name")
        for categories in (WIN_CATEGORIES, [win_category(size)])
    )
    times = fastest.annotate(ms=Min("duration_ms")).order_by("ms", "name")[:ROWS_SHOWN]
    context = {
        "size": size,
        "sizes": SIZES,
        "wins": wins.annotate(wins=Count("pk")).order_by("-wins", "name")[:ROWS_SHOWN],
        "fastest": [(row["name"], row["ms"] / 1000) for row in times],
        "rounds": Round.objects.filter(replay__isnull=False).defer("maze")[:ROWS_SHOWN],
    }
    return render(request, "maze/records.html", context)


@require_safe
@xframe_options_sameorigin
def big_screen(request: HttpRequest, stage: str) -> HttpResponse:
    run = find_run(stage)
    if run is None:
        raise Http404
    codes = [heat_code(stage, number) for number in range(1, heats_in(run) + 1)]
    return render(request, "maze/screen.html", {"codes": codes, "backdrop": _backdrop()})
