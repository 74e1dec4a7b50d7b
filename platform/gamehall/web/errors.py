"""Django's error views, for what is raised outside a view or by Django itself."""

import logging
import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.views import defaults

from gamehall.refusal import Refused
from gamehall.web.origins import SHOWN_CHARS, check_origin
from gamehall.web.refusals import refusal_behind, refusal_response

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        refusal = Refused(
            "badHost",
            "The hall cannot be reached as %(host)s, whatever GAMEHALL_ALLOWED_HOSTS says: a host "
            "name has only letters, digits, hyphens and dots.",
            host=request.META.get("HTTP_HOST", request.META["SERVER_NAME"])[:SHOWN_CHARS],
        )
        logger.warning("Refused a host: %r", refusal.message)
    elif isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        refusal = Refused(
            "badRequest",
            "A form may have %(fields)s fields and %(files)s files.",
            fields=settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
            files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        )
    else:
        refusal = refusal_behind(exception) or Refused(
            "badRequest", "The hall could not act on this request. Reload the page and try again."
        )
    return refusal_response(request, refusal)


def server_error(request: HttpRequest) -> HttpResponse:
    refusal = refusal_behind(sys.exception())
    return refusal_response(request, refusal) if refusal else defaults.server_error(request)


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
