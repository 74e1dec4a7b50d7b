"""What all of `/hall/manage/` shares: its door, and the way back to one of its sections."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from gamehall.refusal import Refused

View = Callable[..., HttpResponseBase]


def for_superusers(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not request.user.is_superuser:
            raise Refused("forbidden", "This page is for whoever runs the hall.")
        return view(request, **route)

    return never_cache(login_required(guarded))


def back_to(request: HttpRequest, section: str, done: str = "", failed: str = "") -> HttpResponse:
    """The message shows in that section, where the page opens."""
    messages.add_message(
        request, messages.ERROR if failed else messages.SUCCESS, failed or done, extra_tags=section
    )
    return redirect(reverse("hosting:manage", fragment=section))
