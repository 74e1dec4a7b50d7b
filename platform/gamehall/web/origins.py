"""Tells a request that another site made a browser send from one of the hall's own pages."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from asgiref.sync import iscoroutinefunction
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from gamehall.config.hosts import canonical_host, canonical_origin
from gamehall.refusal import Refused

logger = logging.getLogger(__name__)

View = TypeVar("View", bound=Callable[..., Any])
Handler = Callable[[HttpRequest], HttpResponse]

SHOWN_CHARS = 100
"""Of a header that a page or a log line quotes."""


def canonical_headers_middleware(get_response: Handler) -> Handler:
    """Comes before Django's own, which compares `Host` and `Origin` letter by letter."""

    def respond(request: HttpRequest) -> HttpResponse:
        meta = request.META
        if "HTTP_HOST" in meta:
            meta["HTTP_HOST"] = canonical_host(meta["HTTP_HOST"], secure=request.is_secure())
        if "HTTP_ORIGIN" in meta:
            meta["HTTP_ORIGIN"] = canonical_origin(meta["HTTP_ORIGIN"])
        response = get_response(request)
        # Without a length uvicorn answers in chunks, which an HTTP/1.0 client cannot read.
        if not response.streaming:
            response.setdefault("Content-Length", str(len(response.content)))
        return response

    return respond


def check_origin(origin: str | None, host: str) -> None:
    """Raises `Refused` for a foreign origin, and logs it: its cause may be the hall's own proxy.

    Bots send no `Origin`, and are welcome.
    """
    if origin is None or canonical_origin(origin) in settings.CSRF_TRUSTED_ORIGINS:
        return
    # The schemes may differ, behind a proxy that ends TLS and is not trusted to say so.
    scheme, _, origin_host = canonical_origin(origin).partition("://")
    if not origin_host or origin_host != canonical_host(host, secure=scheme == "https"):
        refusal = Refused(
            "forbidden",
            "This request came from another site: it was sent from %(origin)s to %(host)s. If both "
            "are this hall, have its proxy pass on the Host header, or add the first to "
            "GAMEHALL_TRUSTED_ORIGINS.",
            origin=origin[:SHOWN_CHARS],
            host=host[:SHOWN_CHARS],
        )
        logger.warning("Refused an origin: %r", refusal.message)
        raise refusal


def same_site_only(view: View) -> View:
    """Let a view take POSTs without a CSRF token, unless a browser sent them from another site."""

    def check(request: HttpRequest) -> None:
        # Another site can make a browser send its cookies, but not a key.
        if request.method in ("GET", "HEAD") or hasattr(request, "key"):
            return
        check_origin(request.headers.get("Origin"), request.get_host())
        if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
            raise Refused("forbidden", "This request came from another site.")

    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        check(request)
        return view(request, *args, **kwargs)

    async def aguarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return await guarded(request, *args, **kwargs)

    return cast(View, csrf_exempt(wraps(view)(aguarded if iscoroutinefunction(view) else guarded)))
