"""A player's studies, and one of them."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from chess_app.forms import TOO_BIG, PgnForm
from chess_app.models import new_key
from chess_app.reading import READINGS, read
from chess_app.rules.pgn.reader import MAX_BYTES
from chess_app.studies import exports, keeping
from chess_app.studies.edits import sign_token
from chess_app.studies.forms import empty_chapter
from chess_app.studies.models import MAX_TITLE_LENGTH, Study
from chess_app.views.board_pgn import WRITINGS
from gamehall.identity.models import Player
from gamehall.identity.players import enrol_player, find_player, refuse_if_outdated
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of
from gamehall.web.downloads import streamed_download

CHANGES = RateLimit("changes of studies", per_minute=120)
UPLOAD = {"max_bytes": MAX_BYTES, "too_big": TOO_BIG, "max_title": MAX_TITLE_LENGTH}


def author(request: HttpRequest) -> Player:
    """Whoever makes a study. A new visitor gives a name."""
    player = find_player(request)
    if player is None:
        return enrol_player(request, request.POST.get("name", ""))
    refuse_if_outdated(request, player)
    return enrol_player(request)


def owner(request: HttpRequest, key: str) -> Player:
    """Whoever may change this study."""
    CHANGES.spend_for(request)
    keeping.own_study(find_player(request), key)
    return enrol_player(request)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def studies(request: HttpRequest) -> HttpResponse:
    context, status = {**UPLOAD, "once": new_key()}, 200
    if request.method == "POST":
        try:
            return _create(request)
        except Refused as refusal:
            context.update(problem=translated(refusal), sent=request.POST)
            status = status_of(refusal.code)
    own = Study.objects.filter(owner=find_player(request)).order_by("-changed")
    context["studies"] = own.annotate(chapter_count=Count("chapters"))
    return render(request, "chess_app/studies/list.html", context, status=status)


def _create(request: HttpRequest) -> HttpResponse:
    READINGS.spend_for(request)
    title, drafts, left_out = request.POST.get("title", "").strip(), [empty_chapter()], list[str]()
    text = PgnForm(request.POST, request.FILES).text()
    if text.strip() or request.FILES:
        reading, left_out = read(text)
        title, drafts = title or reading.title or reading.drafts[0].title, reading.drafts
    first = keeping.create_study(author(request), title, drafts, request.POST.get("once", ""))
    for sentence in left_out:
        messages.warning(request, sentence)
    return redirect(first.study)


@never_cache
@require_safe
def own_titles(request: HttpRequest) -> HttpResponse:
    own = Study.objects.filter(owner=find_player(request)).order_by("-changed")
    return JsonResponse({"studies": [*own.values("key", "title")]})


@never_cache
@require_safe
def study(request: HttpRequest, key: str) -> HttpResponse:
    found = keeping.own_study(find_player(request), key)
    data = {"key": key, "url": found.get_absolute_url(), "token": sign_token(found)}
    context = {"study": found, "data": data}
    return render(request, "chess_app/studies/study.html", context | UPLOAD)


@never_cache
@require_safe
def download(request: HttpRequest, key: str) -> HttpResponseBase:
    found = keeping.own_study(find_player(request), key)
    WRITINGS.spend_for(request)
    name = f"{slugify(found.title, allow_unicode=True) or 'study'}.pgn"
    return streamed_download(name, "application/x-chess-pgn; charset=utf-8", exports.pgn_of(found))


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    CHANGES.spend_for(request)
    if player := find_player(request):
        keeping.delete_study(player, key)
    return redirect("chess:studies:list")
