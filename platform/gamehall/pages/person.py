"""`/hall/person`: who is at this browser now, for a page that may have been made for another."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.identity.players import find_guest
from gamehall.web import same_site_only


def describe_person(request: Any) -> dict[str, str | int | None]:
    """`loginLeftS` is None unless this is a short login."""
    if not request.user.is_authenticated:
        guest = find_guest(request)
        return {"id": f"guest {guest.pk}" if guest else "visitor", "loginLeftS": None}
    ends = request.session.login_ends
    left_s = int((ends - timezone.now()).total_seconds()) if ends else None
    return {"id": f"account {request.user.pk}", "loginLeftS": left_s}


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@same_site_only
@never_cache
def person(request: Any) -> JsonResponse:
    """A POST says that the page is in use, which a game over a socket shows in no other way."""
    if request.method == "POST" and request.user.is_authenticated:
        request.session.note_use()
    return JsonResponse(describe_person(request))
