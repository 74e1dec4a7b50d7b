"""The teachers' page for lichess's puzzle file."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import number_format
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from chess_app.library import uploads
from chess_app.library.importing import Tally
from chess_app.library.models import ImportedPuzzle
from chess_app.library.shipped import shipped_puzzles
from gamehall.classes.membership import is_teacher
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated

CHANGES = RateLimit("changes of the puzzle library", per_minute=10)
PAGE = "chess:library:upload"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def upload(request: HttpRequest) -> HttpResponse:
    _admit(request)
    if request.method == "POST":
        _take(request)
        return redirect(PAGE)
    context = {
        "shipped": len(shipped_puzzles()),
        "imported": ImportedPuzzle.objects.count(),
        "max_bytes": uploads.MAX_BYTES,
        "max_puzzles": _written(uploads.MAX_PUZZLES),
    }
    return render(request, "chess_app/library/upload.html", context)


@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    _admit(request)
    try:
        CHANGES.spend_for(request)
        uploads.remove_uploads()
        messages.success(request, gettext("The imported puzzles are removed."))
    except Refused as refusal:
        messages.error(request, translated(refusal))
    return redirect(PAGE)


def _admit(request: HttpRequest) -> None:
    if not is_teacher(request.user):
        raise Refused("forbidden", "The puzzle library is for teachers. If you are one, log in.")


def _take(request: HttpRequest) -> None:
    tally, has_more = Tally(), False
    try:
        CHANGES.spend_for(request)
        if not (file := request.FILES.get("file")):
            raise Refused("invalidArgument", "Choose lichess's puzzle file first.")
        has_more = uploads.take_upload(file, tally, is_whole=not request.POST.get("cut"))
        if not tally.good:
            raise Refused("notPuzzles", "The file holds no puzzle that can be used.")
    except Refused as refusal:
        messages.error(request, translated(refusal))
    _report(request, tally, has_more=has_more)


def _report(request: HttpRequest, tally: Tally, *, has_more: bool) -> None:
    if tally.good:
        sentences = [gettext("Puzzles added: %(count)s.") % {"count": _written(tally.taken)}]
        if tally.known:
            known = gettext("Already in the library: %(count)s.")
            sentences.append(known % {"count": _written(tally.known)})
        if has_more:
            sentences.append(gettext("Only the start of the file was read."))
        messages.success(request, " ".join(sentences))
    for reason, count, line in tally.faults():
        skipped = gettext("%(reason)s. Lines skipped: %(count)s, first line %(line)s.")
        values = {"reason": gettext(reason), "count": _written(count), "line": line}
        messages.warning(request, skipped % values)


def _written(number: int) -> str:
    return number_format(number, force_grouping=True)
