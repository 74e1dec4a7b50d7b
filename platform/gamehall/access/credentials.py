"""What a client outside Django's views has shown of itself."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, parse_cookie

from gamehall.database import in_database
from gamehall.identity.keys import PREFIX, find_key
from gamehall.identity.models import Player
from gamehall.identity.players import refuse_if_banned
from gamehall.identity.sessions import SessionStore, public_id
from gamehall.identity.tickets import Ticket, redeem_ticket
from gamehall.refusal import Refused
from gamehall.web import Scope
from gamehall.web.asgi import header


@dataclass(frozen=True)
class Credentials:
    ticket: Ticket | None = None
    session_id: str | None = None
    """Of the login that the client came with."""

    @classmethod
    def of(cls, ticket: Ticket) -> "Credentials":
        return cls(ticket, ticket.login)


def not_a_member() -> Refused:
    return Refused("unauthorized", "This hall is for members. Log in, or send a key.")


def bearer_in(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def redeem_key(secret: str) -> Ticket:
    """A key's player. Raises `Refused` for a wrong or revoked key, and for a banned player."""
    key = await in_database(find_key, secret)
    refuse_if_banned(key.player)
    return Ticket.of(key.player, key_id=key.pk)


def key_in(scope: Scope) -> str:
    """The request's bearer token, if that is a key."""
    token = bearer_in(header(scope, b"authorization"))
    return token if token.startswith(PREFIX) else ""


async def member_by_ticket(text: str) -> Credentials:
    ticket = await redeem_ticket(text)
    await require_member(ticket.player_id)
    return Credentials.of(ticket)


async def require_member(player_id: int) -> Player:
    """A guest's ticket or token may be left from before the hall was closed to guests."""
    player = await in_database(Player.objects.filter(pk=player_id, user__is_active=True).first)
    if player is None:
        raise not_a_member()
    refuse_if_banned(player)
    return player


async def member_by_cookie(scope: Scope) -> Credentials | None:
    session_key = _session_key(scope)
    return await in_database(_logged_in, scope, session_key) if session_key else None


def request_behind(scope: Scope) -> HttpRequest:
    """With a socket's session and user, for checks that it shares with views. This queries."""
    request = HttpRequest()
    request.session = SessionStore(_session_key(scope))
    request.user = auth.get_user(request)
    return request


def _session_key(scope: Scope) -> str | None:
    return parse_cookie(header(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME)


def _logged_in(scope: Scope, session_key: str) -> Credentials | None:
    user = request_behind(scope).user
    if not user.is_authenticated:
        return None
    player = Player.objects.filter(user=user.pk).first()
    refuse_if_banned(player)
    return Credentials(Ticket.of(player) if player else None, public_id(session_key))
