"""Where a visitor goes back to after a detour to their name or account."""

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def way_back(request: HttpRequest) -> str:
    """The form's `next`, or else the page that linked here, or else the lobby."""
    fields = request.POST if request.method == "POST" else request.GET
    url = fields.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(url, request.get_host())
    return url if is_ours and url != request.build_absolute_uri() else "/"
