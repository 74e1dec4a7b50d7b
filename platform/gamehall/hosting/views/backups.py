"""The list of backups, their download, and the second folder."""

from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from gamehall.hosting.views.superusers import back_to, for_superusers
from gamehall.operations.backups import second_folder
from gamehall.operations.backups.daily import run_backup_command
from gamehall.operations.backups.folder import own_backups
from gamehall.operations.backups.names import reason_in_name, time_in_name
from gamehall.operations.backups.uploads import MAX_UPLOAD_BYTES
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import unknown_action
from gamehall.web.downloads import file_download

MAX_FOLDER_CHARS = 500


class Listed(NamedTuple):
    name: str
    made: datetime | None
    reason: str


def backups_context() -> dict[str, Any]:
    return {
        "backups": [Listed(f.name, time_in_name(f), _reason_for(f)) for f in own_backups()],
        "makes_backups": settings.BACKUP_DIR is not None,
        "is_cluster": bool(settings.REDIS_URL),
        "second_folder": second_folder.second_folder(),
        "drives": second_folder.removable_drives(),
        "max_upload_bytes": MAX_UPLOAD_BYTES,
    }


def own_backup(name: str) -> Path:
    """Raises `Refused`."""
    for file in own_backups():
        if file.name == name:
            return file
    raise Refused("notFound", "That backup is no longer there. Choose another.")


@require_POST
@for_superusers
def back_up_now(request: HttpRequest) -> HttpResponse:
    failure = async_to_sync(run_backup_command)("--now")
    return back_to(request, "backups", _("The hall is backed up."), failed=failure)


@require_safe
@for_superusers
def download(request: HttpRequest, name: str) -> HttpResponseBase:
    return file_download(own_backup(name), "application/zip")


@require_POST
@for_superusers
def change_second_folder(request: HttpRequest) -> HttpResponse:
    if settings.REDIS_URL:
        raise unknown_action()
    typed = request.POST.get("folder", "")[:MAX_FOLDER_CHARS]
    try:
        second_folder.name_second_folder(typed)
    except Refused as refusal:
        return back_to(request, "backups", failed=f"{typed} · {translated(refusal)}")
    if not second_folder.second_folder():
        return back_to(request, "backups", _("Backups are no longer copied to a second folder."))
    failure = "" if own_backups() else async_to_sync(run_backup_command)("--now")
    second_folder.copy_newest_backup()
    done = _("The newest backup is copied to the second folder from now on.")
    return back_to(request, "backups", done, failed=failure or " ".join(second_folder.problems()))


def _reason_for(backup: Path) -> str:
    reasons = {
        "daily": _("Daily"),
        "stop": _("When the hall stopped"),
        "manual": _("On request"),
        "before-restore": _("Before a restore"),
    }
    return reasons.get(reason_in_name(backup), _("Before an upgrade"))
