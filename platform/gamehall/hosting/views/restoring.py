"""A restore: the upload, the question, and the wait for the hall to come back."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.hosting.views.backups import own_backup
from gamehall.hosting.views.superusers import back_to, for_superusers
from gamehall.operations.backups.comparing import compare_with
from gamehall.operations.backups.replacing import replacement
from gamehall.operations.backups.unpacking import BadBackup
from gamehall.operations.backups.uploads import find_upload, store_piece
from gamehall.operations.stopping import stop_the_hall
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned
from gamehall.web.node import this_node


class PieceForm(forms.Form):
    name = forms.CharField()
    size = forms.IntegerField()
    offset = forms.IntegerField()


@require_POST
@for_superusers
def upload(request: HttpRequest) -> HttpResponse:
    """The body is a piece of a file, and the query is a `PieceForm`."""
    with _restoring():
        store_piece(**cleaned(PieceForm(request.GET)), piece=request.body)
    return HttpResponse(status=204)


@require_http_methods(["GET", "HEAD", "POST"])
@for_superusers
def restore(request: HttpRequest) -> HttpResponse:
    """`?backup=` names one of the hall's own, or an upload. A GET asks, and a POST orders."""
    name = request.GET.get("backup", "")
    if request.method == "POST":
        _order(name)
        return HttpResponse(status=204)
    try:
        with _restoring():
            comparison = compare_with(find_upload(name) or own_backup(name))
    except Refused as refusal:
        problem = f"{translated(refusal)} {_('The hall is as it was.')}"
        return back_to(request, "backups", failed=problem)
    return render(request, "hosting/restore.html", {"comparison": comparison})


@login_not_required
@require_safe
@never_cache
def progress(request: HttpRequest) -> JsonResponse:
    """Open to all, since a restore logs out whoever is waiting for it."""
    return JsonResponse({"waiting": replacement.is_ordered, "failed": bool(replacement.failure)})


def _order(name: str) -> None:
    with _restoring():
        if not replacement.is_ordered:
            backup = find_upload(name) or own_backup(name)
            compare_with(backup)
            replacement.order(backup)
            stop_the_hall()


@contextmanager
def _restoring() -> Iterator[None]:
    """Turns all that can stand in the way of a restore into a `Refused`."""
    if settings.REDIS_URL or this_node.bound_to is None:
        raise Refused(
            "cannotRestore", "This hall cannot restart itself. Its operator can restore a backup."
        )
    try:
        yield
    except BadBackup as error:
        raise Refused("badBackup", str(error)) from error
    except OSError as error:
        raise Refused(
            "badBackup",
            "The backup cannot be read or copied: %(cause)s.",
            cause=str(error.strerror),
        ) from error
