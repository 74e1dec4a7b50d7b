"""The admin's pages on live rooms. Acting on one takes the permission to change players."""

from collections.abc import Sequence
from contextlib import suppress

from asgiref.sync import async_to_sync
from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from gamehall.live import Member, RoomInfo, rooms
from gamehall.live.moderation import ListMembers, RemoveMember
from gamehall.refusal import Refused, gettext_noop

MODERATOR = "gamehall.change_player"
BY_MODERATOR = gettext_noop("A moderator has removed you from the room.")


async def rooms_with_members(limit: int, search: str = "") -> list[tuple[RoomInfo, list[Member]]]:
    """The busiest rooms whose key, or one of whose members' names, holds `search`."""
    found: list[tuple[RoomInfo, list[Member]]] = []
    for room in sorted(await rooms.list(), key=lambda room: (-room.people, room.key)):
        if len(found) == limit:
            break
        with suppress(Refused):
            members = await rooms.ask(room.key, ListMembers())
            texts = [room.key, *(member.name for member in members)]
            if any(search.casefold() in text.casefold() for text in texts):
                found.append((room, members))
    return found


def room_list(request: HttpRequest) -> HttpResponse:
    search = request.GET.get("q", "")
    context = {
        **admin.site.each_context(request),
        "title": _("Live rooms"),
        "search": search,
        "rooms": async_to_sync(rooms_with_members)(limit=500, search=search),
    }
    return render(request, "admin/hall/rooms.html", context)


def room_page(request: HttpRequest) -> HttpResponse:
    key = request.GET.get("key")
    room = next((room for room in async_to_sync(rooms.list)() if room.key == key), None)
    if room is None:
        messages.warning(request, _("That room is no longer open."))
        return redirect("admin:live-rooms")
    members: list[Member] = async_to_sync(rooms.ask)(room.key, ListMembers())
    if request.method == "POST":
        return _act(request, room, members)
    context = {
        **admin.site.each_context(request),
        "title": _("Room %(key)s") % {"key": room.key},
        "room": room,
        "members": members,
        "remove_label": rooms.kinds[room.kind].remove_label,
        "asks_to_close": "close" in request.GET,
        "may_moderate": request.user.has_perm(MODERATOR),
    }
    return render(request, "admin/hall/room.html", context)


def _act(request: HttpRequest, room: RoomInfo, members: Sequence[Member]) -> HttpResponse:
    if not request.user.has_perm(MODERATOR):
        raise PermissionDenied
    if request.POST.get("action") == "end":
        _log(request, room.key, "Closed the room")
        messages.success(request, _("The room is closed."))
        async_to_sync(rooms.end)(room.key)
        return redirect("admin:live-rooms")
    for member in members:
        if member.id == request.POST.get("member"):
            whom = (
                f"{member.name} (#{member.player_id}) · {room.key}"
                if member.player_id
                else room.key
            )
            with translation.override(None):
                _log(request, whom, f"{rooms.kinds[room.kind].remove_label}: {member.name}")
            messages.success(request, _("%(name)s is out of the room.") % {"name": member.name})
            async_to_sync(rooms.ask)(room.key, RemoveMember(member.id, BY_MODERATOR))
    return redirect(request.get_full_path())


def _log(request: HttpRequest, whom: str, action: str) -> None:
    LogEntry.objects.create(
        user_id=request.user.pk,  # type: ignore[misc]
        object_repr=whom[:200],
        action_flag=CHANGE,
        change_message=action,
    )
