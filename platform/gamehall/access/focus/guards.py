"""Refuses what a focus leaves out: at views, at sockets, and at the games' own applications."""

from collections.abc import Awaitable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamehall.access.bodies import peek_at_ticket
from gamehall.access.credentials import bearer_in, session_key_in
from gamehall.access.focus.allowances import Allowance, allowances, first_against
from gamehall.access.focus.targets import Target
from gamehall.database import OUTAGES, in_database
from gamehall.games import games
from gamehall.identity.keys import PREFIX, find_key
from gamehall.identity.models import LoginSession
from gamehall.identity.players import key_of
from gamehall.identity.sessions import FOCUS_KEY, public_id
from gamehall.identity.tickets import unsign_ticket
from gamehall.refusal import Refused, Unavailable
from gamehall.web import AsgiApp, Receive, Scope, Send, header, refusal_response, wants_page
from gamehall.web.refusals import send_refusal

KNOWN_FOR_S = 2
"""A bot sends its token many times a second."""


def guard_view(request: HttpRequest, token: str) -> HttpResponse | None:
    """The answer in place of the view's, if a focus leaves the view out."""
    if not (allowances.by_player and request.resolver_match):
        return None
    target = Target.of_view(request.path, request.resolver_match)
    if not allowances.is_shut_to_some(target):
        return None
    key = key_of(request)
    by_key = allowances.of(key.player_id if key else _player_of_key(token))
    allowance = first_against(target, [by_key, _of_browser(request)])
    if allowance is None:
        return None
    if wants_page(request) and not token:
        return render(request, "focus/refusal.html", {"focus": allowance}, status=403)
    return refusal_response(request, allowance.refusal())


def _of_browser(request: HttpRequest) -> Allowance | None:
    if request.user.is_authenticated:
        return allowances.of_account(request.user.pk)
    return allowances.of_focus(request.session.get(FOCUS_KEY, ""))


@receiver(user_logged_out)
def hold_the_browser(request: HttpRequest, user: User | None, **_: Any) -> None:
    """A pupil who logs out of a hall that takes guests would otherwise play on as one."""
    if user and (allowance := allowances.of_account(user.pk)):
        request.session[FOCUS_KEY] = allowance.focus_id


@dataclass(frozen=True)
class Sender:
    """Whom a client outside Django's views has shown itself to be. An open hall asks for none."""

    player_id: int | None
    user_id: int | None

    def refusal_at(self, target: Target) -> Refused | None:
        found = [allowances.of(self.player_id), allowances.of_account(self.user_id)]
        allowance = first_against(target, found)
        return allowance.refusal() if allowance else None


async def guard_socket(target: Target, scope: Scope, player_id: int | None, token: str) -> None:
    """Raises `Refused`. `player_id` is that of the socket's key or ticket."""
    if allowances.is_shut_to_some(target):
        user_id = await _account_by_cookie(scope)
        if refusal := Sender(player_id or await _player_of(token), user_id).refusal_at(target):
            raise refusal


class GuardedByFocus:
    """Around a game's mount, or a consumer that is no `SocketIOConsumer`."""

    def __init__(self, app: AsgiApp, package: str) -> None:
        self._app, self._package = app, package
        self._known: TTLCache[tuple[str, str | None], Sender] = TTLCache(10_000, KNOWN_FOR_S)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self._guard if allowances.by_player else self._app)(scope, receive, send)

    async def _guard(self, scope: Scope, receive: Receive, send: Send) -> None:
        target, is_http = Target(scope["path"], self._package), scope["type"] == "http"
        refusal = None
        if allowances.is_shut_to_some(target):
            try:
                refusal = (await self._sender_by_headers(scope)).refusal_at(target)
            except (Unavailable, *OUTAGES):
                refusal = Unavailable()
            if is_http and refusal is None:
                ticket, receive = await peek_at_ticket(receive)
                refusal = Sender(_player_of_ticket(ticket), None).refusal_at(target)
        if refusal is None:
            await self._app(scope, receive, send)
        elif is_http:
            await send_refusal(send, refusal)
        else:
            await send({"type": "websocket.close"})

    async def _sender_by_headers(self, scope: Scope) -> Sender:
        token = bearer_in(header(scope, b"authorization"))
        shown = token, session_key_in(scope)
        if (sender := self._known.get(shown)) is None:
            sender = Sender(await _player_of(token), await _account_by_cookie(scope))
            self._known[shown] = sender
        return sender


def login_in(scope: Scope) -> str | None:
    """The id of the session in a request's cookie."""
    session_key = session_key_in(scope)
    return public_id(session_key) if session_key else None


def accounts_of(logins: Collection[str | None]) -> dict[str | None, int | None]:
    """By session id. This queries."""
    sessions = LoginSession.objects.filter(pk__in=logins)
    return {each.pk: each.user_id for each in sessions if not each.has_login_ended}


async def _account_by_cookie(scope: Scope) -> int | None:
    login = login_in(scope)
    return (await in_database(accounts_of, [login])).get(login) if login else None


async def _player_of(token: str) -> int | None:
    """By a key, or by a game's own token."""
    if token.startswith(PREFIX):
        return await in_database(_player_of_key, token)
    for game in games() if token else ():
        if (player_id := await game.player_of_token(token)) is not None:
            return player_id
    return None


def _player_of_key(token: str) -> int | None:
    with suppress(Refused):
        return find_key(token).player_id if token.startswith(PREFIX) else None
    return None


def _player_of_ticket(ticket: str) -> int | None:
    with suppress(Refused):
        return unsign_ticket(ticket).player_id if ticket else None
    return None
