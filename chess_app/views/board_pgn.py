"""PGN in and out for a board that is not saved. Nothing is stored."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from chess_app.forms import PgnForm
from chess_app.reading import READINGS, read
from chess_app.rules.annotated.tree import malformed, parse_tree, too_deep
from chess_app.rules.pgn.chapters import chapter_tags
from chess_app.rules.pgn.writer import write_tree
from chess_app.views.responses import pgn_download
from gamehall.limits import RateLimit

WRITINGS = RateLimit("PGN downloads", per_minute=60)

T = TypeVar("T")


class Pasted(msgspec.Struct):
    text: str


class Shown(msgspec.Struct):
    tree: msgspec.Raw
    tags: dict[str, str] = {}


@require_POST
def read_pgn(request: HttpRequest) -> HttpResponse:
    """Takes `{"text"}`, or the bytes of a file as they are."""
    READINGS.spend_for(request)
    if request.content_type == "application/json":
        form = PgnForm({"pgn": _parse(request, Pasted).text})
    else:
        form = PgnForm.of_bytes(request.body)
    reading, left_out = read(form.text())
    return JsonResponse({"games": msgspec.to_builtins(reading.drafts), "leftOut": left_out})


@require_POST
def write_pgn(request: HttpRequest) -> HttpResponse:
    WRITINGS.spend_for(request)
    shown = _parse(request, Shown)
    return pgn_download(write_tree(parse_tree(bytes(shown.tree)), chapter_tags(shown.tags)))


def _parse(request: HttpRequest, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body, type=kind)
    except RecursionError:
        raise too_deep() from None
    except (msgspec.DecodeError, UnicodeError):
        raise malformed() from None
