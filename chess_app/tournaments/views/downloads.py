"""A tournament as a file."""

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.tournaments.reports import exports
from chess_app.tournaments.state import State
from chess_app.tournaments.views.access import find_tournament
from gamehall.limits import RateLimit
from gamehall.web.spreadsheets import spreadsheet_download

DOWNLOADS = RateLimit("downloads of tournaments", per_minute=20)
TEXT_FORMATS = {
    "trf": (exports.as_trf, "text/plain"),
    "pgn": (exports.as_pgn, "application/x-chess-pgn"),
}


@require_safe
@never_cache
def download(request: HttpRequest, code: str, extension: str) -> HttpResponse:
    DOWNLOADS.spend_for(request)
    state = State(find_tournament(request, code))
    name = f"tournament-{state.tournament.code}"
    if extension not in TEXT_FORMATS:
        return spreadsheet_download(name, extension, exports.as_rows(state))
    write, media_type = TEXT_FORMATS[extension]
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")}
    with translation.override(None):
        return HttpResponse(write(state), f"{media_type}; charset=utf-8", headers=headers)
