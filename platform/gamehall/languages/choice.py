"""Which language a request is answered in.

Outside a request it is always English, so that nothing that is stored, logged or sent to a program
depends on the hall's default. That is why Django's `LANGUAGE_CODE` does not hold the default.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.utils import translation


def first_supported(codes: Iterable[str]) -> str | None:
    """`de` for `de-AT`."""
    for code in codes:
        with suppress(LookupError):
            return translation.get_supported_language_variant(code)
    return None


def language_of(request: HttpRequest) -> str:
    """For a request that passes no middleware."""
    _accept_the_default(request)
    return translation.get_language_from_request(request)


def choose_language(request: Any, code: str) -> None:
    """For this browser, from its next request on. An empty code goes back to the browser's own."""
    request.chosen_language = code


class LanguageMiddleware(LocaleMiddleware):
    """The reader's choice comes first, then their browser's, and then the hall's default."""

    def process_request(self, request: HttpRequest) -> None:
        _accept_the_default(request)
        super().process_request(request)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> Any:
        response = super().process_response(request, response)
        translation.deactivate()
        if (chosen := getattr(request, "chosen_language", None)) is not None:
            _remember(request, response, chosen)
        return response


def _accept_the_default(request: HttpRequest) -> None:
    default, accepted = settings.DEFAULT_LANGUAGE, request.META.get("HTTP_ACCEPT_LANGUAGE", "")
    request.META["HTTP_ACCEPT_LANGUAGE"] = f"{default};q=0.001,{accepted.replace('*', default)}"


def _remember(request: HttpRequest, response: HttpResponseBase, code: str) -> None:
    name = settings.LANGUAGE_COOKIE_NAME
    if not code:
        if name in request.COOKIES:
            response.delete_cookie(name, samesite="Lax")
        return
    ends_with_browser = request.session.get_expire_at_browser_close()
    response.set_cookie(
        name,
        code,
        max_age=None if ends_with_browser else settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
