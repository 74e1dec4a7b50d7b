"""The gate of every Django view, and keys as a way to act in a game's views."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any

from django.apps import apps
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from gamehall.access.credentials import bearer_in, not_a_member
from gamehall.access.focus.guards import guard_view
from gamehall.database import OUTAGES
from gamehall.games import GameConfig
from gamehall.identity.keys import PREFIX, find_key
from gamehall.identity.members_only import is_members_only
from gamehall.identity.players import find_caller, find_player, refuse_if_banned
from gamehall.refusal import Refused
from gamehall.web import refusal_response


class AccessMiddleware:
    """In a members-only hall, a view is shut unless it is marked with `login_not_required`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: Any) -> HttpResponse:
        request.find_caller = cache(partial(find_caller, request))
        response = self._get_response(request)
        has_read_session = response.status_code < 500 and request.session.accessed
        if not (has_read_session and auth.SESSION_KEY in request.session):
            return response
        if response.status_code == 200 and "html" in response.get("Content-Type", ""):
            # The next person at a shared computer must not get this one's pages by going back.
            add_never_cache_headers(response)
        # What a page's script polls for is no sign of a person.
        if request.method == "POST" or _wants_a_page(request):
            with suppress(*OUTAGES):
                request.session.note_use()
        return response

    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> HttpResponse | None:
        token = bearer_in(request.headers.get("Authorization", ""))
        is_shut = getattr(view, "login_required", True) and is_members_only()
        try:
            if token and _takes_as_key(view, request.path, token, is_shut):
                _act_by_key(request, token, is_shut)
            elif is_shut and (way_to_login := _ask_for_a_member(request, token)):
                return way_to_login
        except Refused as refusal:
            return refusal_response(request, refusal)
        return guard_view(request, token)


def _takes_as_key(view: Any, path: str, token: str, is_shut: bool) -> bool:
    if hasattr(view, "needs_key"):  # Set by `api_view`.
        return view.needs_key or is_shut
    game = apps.get_containing_app_config(view.__module__)
    if not isinstance(game, GameConfig):
        return False
    # Clients of an open API send the game's own token with every request.
    return token.startswith(PREFIX) or not path.startswith(tuple(game.any_origin))


def _act_by_key(request: Any, token: str, is_shut: bool) -> None:
    request.key, request.user = find_key(token), AnonymousUser()
    if is_shut:
        refuse_if_banned(request.key.player)
    # Another site can make a browser send its cookies, but not a key.
    request.csrf_processing_done = True


def _ask_for_a_member(request: HttpRequest, token: str) -> HttpResponse | None:
    if request.user.is_authenticated:
        if not request.user.is_staff:
            refuse_if_banned(find_player(request))
    elif token.startswith(PREFIX) and request.method in ("GET", "HEAD"):
        # A key may read the hall's own pages, where it is nobody.
        refuse_if_banned(find_key(token).player)
    elif not token and _wants_a_page(request):
        return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
    else:
        raise not_a_member()
    return None


def _wants_a_page(request: HttpRequest) -> bool:
    accepted = request.headers.get("Accept", "")
    looks_like_one = request.method in ("GET", "HEAD") and request.path.endswith(("/", ".html"))
    return "text/html" in accepted or (looks_like_one and "json" not in accepted)
