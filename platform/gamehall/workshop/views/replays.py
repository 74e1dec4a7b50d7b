"""The replay viewer, which plays stored frames in a game's scene and needs no Python."""

import gzip
from collections.abc import Sequence

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from gamehall.games.class_hooks import Link
from gamehall.refusal import Refused
from gamehall.results.models import TeamReplay
from gamehall.text import translated
from gamehall.workshop.advice import FAULT_NAMES
from gamehall.workshop.live_replays import KEPT_FOR, names_in
from gamehall.workshop.replay_files import MAX_REPLAY_BYTES, MAX_REPLAY_MB, read_replay, too_big
from gamehall.workshop.simulators import WorkshopGame, find_game
from gamehall.workshop.trials.match_replays import Failure, MatchReplay
from gamehall.workshop.views.actions import ACTIONS


class Viewing(msgspec.Struct, rename="camel"):
    """A stored replay has no names and no code, so the page brings what its reader may see."""

    replay: MatchReplay | str
    """Or its address."""
    bots: Sequence[str] | None = None
    seats: Sequence[str] | None = None
    """The names by seat, where a side is not one bot."""
    failures: Sequence[Failure | None] | None = None
    lines: Sequence[str] = ("", "")
    """By side, the text of the line that failed."""
    own_side: int = 0


def render_viewer(
    request: HttpRequest, game: WorkshopGame, viewing: Viewing, links: Sequence[Link]
) -> HttpResponse:
    modes = {
        mode_id: {"goal": getattr(mode, "goal", ""), "teamSize": game.team_size(mode_id)}
        for mode_id, mode in game.modes().items()
    }
    data = msgspec.json.decode(msgspec.json.encode(viewing)) | {
        "script": static(game.simulator.script),
        "modes": modes,
        "faultNames": FAULT_NAMES,
    }
    return render(request, "workshop/replay.html", {"game": game, "viewing": data, "links": links})


def packed_response(request: HttpRequest, content: bytes) -> HttpResponse:
    """For a replay that is stored as gzip. The view must vary on `Accept-Encoding`."""
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(content, "application/json", headers={"Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(content), "application/json")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_file(request: HttpRequest) -> HttpResponse:
    """Nothing is stored."""
    problem = ""
    if request.method == "POST":
        ACTIONS.spend_for(request)
        upload = request.FILES.get("file")
        try:
            game, replay = read_replay(upload.read(MAX_REPLAY_BYTES + 1) if upload else b"")
        except Refused as refusal:
            problem = translated(refusal)
        else:
            another = Link(_("Open another file"), request.path)
            return render_viewer(request, game, Viewing(replay), [another])
    context = {
        "problem": problem,
        "max_mb": MAX_REPLAY_MB,
        "limit": {"bytes": MAX_REPLAY_BYTES, "message": translated(too_big())},
    }
    return render(request, "workshop/replay_file.html", context, status=400 if problem else 200)


@require_safe
@never_cache
def live_game(request: HttpRequest, uid: str) -> HttpResponse:
    replay = _live_replay(uid)
    game = find_game(replay.game)
    viewing = Viewing(f"{request.path}replay.json", seats=names_in(replay))
    return render_viewer(request, game, viewing, [Link(game.config.title, game.config.url)])


@require_safe
@vary_on_headers("Accept-Encoding")
def live_game_file(request: HttpRequest, uid: str) -> HttpResponse:
    return packed_response(request, bytes(_live_replay(uid).content))


def _live_replay(uid: str) -> TeamReplay:
    if replay := TeamReplay.objects.filter(uid=uid).first():
        return replay
    raise Refused(
        "notFound", "There is no such replay. One is kept for %(days)s days.", days=KEPT_FOR.days
    )
