"""The `Host` and `Origin` of a request for a page, as Django needs them spelt."""

import logging
from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from gamehall.config.hosts import canonical_host, canonical_origin
from gamehall.refusal import Refused
from gamehall.web.origins import SHOWN_CHARS, check_origin
from gamehall.web.refusals import refusal_response

logger = logging.getLogger(__name__)


class HostMiddleware:
    """Comes first, since Django compares these headers letter by letter."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        meta = request.META
        if "HTTP_HOST" in meta:
            meta["HTTP_HOST"] = canonical_host(meta["HTTP_HOST"], secure=request.is_secure())
        if "HTTP_ORIGIN" in meta:
            meta["HTTP_ORIGIN"] = canonical_origin(meta["HTTP_ORIGIN"])
        try:
            request.get_host()
        except DisallowedHost:
            refusal = _misspelt_host(meta.get("HTTP_HOST", meta["SERVER_NAME"]))
            logger.warning("Refused a host: %r", refusal.message)
            response = refusal_response(request, refusal)
        else:
            response = self._get_response(request)
        # Without a length uvicorn answers in chunks, which an HTTP/1.0 client cannot read.
        if not response.streaming:
            response.setdefault("Content-Length", str(len(response.content)))
        return response


def _misspelt_host(host: str) -> Refused:
    return Refused(
        "badHost",
        "The hall cannot be reached as %(host)s, whatever GAMEHALL_ALLOWED_HOSTS says: a host "
        "name has only letters, digits, hyphens and dots.",
        host=host[:SHOWN_CHARS],
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's `CSRF_FAILURE_VIEW`."""
    origin = request.headers.get("Origin")
    try:
        check_origin(origin, request.get_host())
    except Refused as refusal:
        return refusal_response(request, refusal)
    if origin == f"https://{request.get_host().removesuffix(':443')}" and not request.is_secure():
        behind_proxy = Refused(
            "forbidden",
            "This form was sent by HTTPS, but the hall got it by HTTP. Have its proxy set "
            "X-Forwarded-Proto, and add the proxy's address to GAMEHALL_TRUSTED_PROXIES.",
        )
        logger.warning("Refused a form from %s: %r", request.META["REMOTE_ADDR"], str(behind_proxy))
        return refusal_response(request, behind_proxy)
    expired = Refused(
        "forbidden",
        "The form has expired, or cookies are off. Go back, reload the page and try again.",
    )
    return refusal_response(request, expired)
