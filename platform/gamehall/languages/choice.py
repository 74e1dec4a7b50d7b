"""Which language a request is answered in.

Outside a request it is always English, so that nothing that is stored, logged or sent to a program
depends on the host's default. That is why Django's `LANGUAGE_CODE` does not hold the default.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header


def first_supported(codes: Iterable[str]) -> str | None:
    """`de` for `de-AT`."""
    for code in codes:
        with suppress(LookupError):
            return translation.get_supported_language_variant(code)
    return None


def language_of(request: HttpRequest) -> str:
    """The one that the reader chose, or else their browser's, or else the hall's default."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return first_supported([chosen, *(code for code, _ in accepted)]) or settings.DEFAULT_LANGUAGE


def choose_language(request: Any, code: str) -> None:
    """For this browser, from its next request on. An empty code goes back to the browser's own."""
    request.chosen_language = code


class LanguageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with translation.override(language_of(request)):
            response = self._get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        if (chosen := getattr(request, "chosen_language", None)) is not None:
            _remember(request, response, chosen)
        return response


def _remember(request: HttpRequest, response: HttpResponse, code: str) -> None:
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
