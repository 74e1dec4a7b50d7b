"""What a study's page asks and orders. Each answer has the study's outline as it is then."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.forms import PgnForm
from chess_app.reading import READINGS, read
from chess_app.rules.pgn.chapters import Draft
from chess_app.studies import edits, keeping
from chess_app.studies.exports import outline
from chess_app.studies.forms import BoardForm, EditForm, LabelForm, PlaceForm, RevisionForm
from chess_app.studies.views.pages import CHANGES, author, owner
from gamehall.identity.models import Player
from gamehall.identity.players import enrol_player, find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.web import cleaned, same_site_only

EDITS = RateLimit("edits of studies", per_minute=240)


def _answer(player: Player | None, key: str, **more: object) -> HttpResponse:
    return JsonResponse({"outline": outline(keeping.own_study(player, key)), **more})


@never_cache
@require_safe
def show_outline(request: HttpRequest, key: str) -> HttpResponse:
    return _answer(find_player(request), key)


@never_cache
@require_safe
def show_chapter(request: HttpRequest, key: str, chapter_id: int) -> HttpResponse:
    chapter = keeping.chapter_of(keeping.own_study(find_player(request), key), chapter_id)
    return JsonResponse({"revision": chapter.revision, "tree": chapter.tree, "tags": chapter.tags})


@require_POST
@same_site_only
def save(request: HttpRequest) -> HttpResponse:
    """Any later page may send what a closed one left, so a token stands in for the CSRF token."""
    EDITS.spend_for(request)
    study = edits.read_token(request.POST.get("token", ""))
    refuse_if_banned(study.owner)
    edit = edits.Edit(**cleaned(EditForm(request.POST)))
    if find_player(request) != study.owner:
        edits.save_edit(study, edit, may_replace=False)
        return HttpResponse(status=204)
    player = enrol_player(request)
    chapter = edits.save_edit(study, edit, may_replace=True)
    revision = chapter.revision if edits.is_last_editor(chapter, edit) else None
    return _answer(player, study.key, chapter=chapter.pk, revision=revision)


@require_POST
def keep_board(request: HttpRequest) -> HttpResponse:
    CHANGES.spend_for(request)
    sent = cleaned(BoardForm(request.POST))
    drafts = [Draft(sent["tree"], sent["title"], sent["tags"], sent["orientation"])]
    player = author(request)
    if sent["study"]:
        chapter = keeping.add_chapters(player, sent["study"], drafts, sent["once"])
    else:
        chapter = keeping.create_study(player, sent["title"], drafts, sent["once"])
    return _answer(player, chapter.study.key, chapter=chapter.pk, url=chapter.get_absolute_url())


@require_POST
def add_pgn(request: HttpRequest, key: str) -> HttpResponse:
    """The body is a FEN or a PGN. A `title` is for a single chapter."""
    player = owner(request, key)
    READINGS.spend_for(request)
    reading, left_out = read(PgnForm.of_bytes(request.body).text())
    if len(reading.drafts) == 1:
        reading.drafts[0].title = request.GET.get("title") or reading.drafts[0].title
    first = keeping.add_chapters(player, key, reading.drafts, request.GET.get("once", ""))
    return _answer(player, key, chapter=first.pk, leftOut=left_out)


@require_POST
def rename(request: HttpRequest, key: str) -> HttpResponse:
    player = owner(request, key)
    keeping.rename_study(player, key, request.POST.get("title", ""))
    return _answer(player, key)


@require_POST
def label_chapter(request: HttpRequest, key: str, chapter_id: int) -> HttpResponse:
    player = owner(request, key)
    keeping.label_chapter(player, key, chapter_id, **cleaned(LabelForm(request.POST)))
    return _answer(player, key)


@require_POST
def move_chapter(request: HttpRequest, key: str, chapter_id: int) -> HttpResponse:
    player = owner(request, key)
    keeping.move_chapter(player, key, chapter_id, **cleaned(PlaceForm(request.POST)))
    return _answer(player, key)


@require_POST
def delete_chapter(request: HttpRequest, key: str, chapter_id: int) -> HttpResponse:
    player = owner(request, key)
    keeping.delete_chapter(player, key, chapter_id, **cleaned(RevisionForm(request.POST)))
    return _answer(player, key)
