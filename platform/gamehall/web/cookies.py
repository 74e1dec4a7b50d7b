"""Keeps apart the cookies of halls that share a host name, since browsers ignore the port.

Each cookie's name ends in the hall's `COOKIE_TAG`. Programs know two of them by their plain names,
`sessionid` and `csrftoken`, and browsers may still hold a session under that name alone. So those
two are read and written as well, except while they hold another hall's value.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from gamehall.database import release_connection

PLAIN_SESSION = "sessionid"
PLAIN_CSRF = "csrftoken"


class PlainCookieMiddleware:
    """Comes before Django's session and CSRF middleware, which know only the tagged names."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        self._sessions = import_module(settings.SESSION_ENGINE).SessionStore

    def __call__(self, request: HttpRequest) -> HttpResponse:
        cookies, session_name = request.COOKIES, settings.SESSION_COOKIE_NAME
        key = cookies.get(PLAIN_SESSION, "")
        is_adopted = key.isalnum() and key != cookies.get(session_name) and self._is_ours(key)
        if is_adopted:
            cookies[session_name] = key
        if PLAIN_CSRF in cookies:
            cookies.setdefault(settings.CSRF_COOKIE_NAME, cookies[PLAIN_CSRF])
        response = self._get_response(request)
        if is_adopted and session_name not in response.cookies:
            _set_session_cookie(response, key)
        for plain, own in (PLAIN_SESSION, session_name), (PLAIN_CSRF, settings.CSRF_COOKIE_NAME):
            is_free = not cookies.get(plain) or cookies[plain] == cookies.get(own)
            if is_free and own in response.cookies:
                response.cookies[plain] = response.cookies[own].value
                response.cookies[plain].update(response.cookies[own])
        return response

    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> None:
        """A program sends the plain cookie's value as its token, whichever hall has set it."""
        plain = request.COOKIES.get(PLAIN_CSRF)
        if not plain or getattr(view, "csrf_exempt", False):
            return
        if plain in (request.headers.get("X-CSRFToken"), request.POST.get("csrfmiddlewaretoken")):
            request.COOKIES[settings.CSRF_COOKIE_NAME] = plain

    def _is_ours(self, session_key: str) -> bool:
        is_ours = bool(self._sessions().exists(session_key))
        # The view may go on to wait for an engine, and need the database no further.
        release_connection()
        return is_ours


def _set_session_cookie(response: HttpResponse, key: str) -> None:
    response.set_cookie(
        settings.SESSION_COOKIE_NAME,
        key,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    patch_vary_headers(response, ["Cookie"])


class _MessageCookie(cookie.CookieStorage):
    cookie_name = f"messages_{settings.COOKIE_TAG}"


class MessageStorage(fallback.FallbackStorage):
    """Django's default storage, whose cookie has no setting for its name."""

    storage_classes = (_MessageCookie, session.SessionStorage)
