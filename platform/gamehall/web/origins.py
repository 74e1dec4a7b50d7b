"""Tells a request that another site made a browser send from one of the hall's own pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest
from django.views.decorators.csrf import csrf_exempt

from gamehall.refusal import Refused

View = TypeVar("View", bound=Callable[..., Any])


def is_foreign_origin(origin: str | None, host: str) -> bool:
    """Whether a browser sent this from another site. Bots send no `Origin`, and are welcome."""
    return origin is not None and origin.partition("://")[2].lower() != host.lower()


def same_site_only(view: View) -> View:
    """Let a view take POSTs without a CSRF token, unless a browser sent them from another site."""

    def check(request: HttpRequest) -> None:
        site = request.headers.get("Sec-Fetch-Site", "none")
        if request.method not in ("GET", "HEAD") and (
            site not in ("same-origin", "none")
            or is_foreign_origin(request.headers.get("Origin"), request.get_host())
        ):
            raise Refused("forbidden", "This request came from another site.")

    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        check(request)
        return view(request, *args, **kwargs)

    async def aguarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return await guarded(request, *args, **kwargs)

    return cast(View, csrf_exempt(wraps(view)(aguarded if iscoroutinefunction(view) else guarded)))
