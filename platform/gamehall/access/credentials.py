"""What a client outside Django's views has shown of itself."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, parse_cookie

from gamehall.identity.keys import PREFIX
from gamehall.identity.sessions import SessionStore
from gamehall.identity.tickets import Ticket
from gamehall.refusal import Refused
from gamehall.web import Scope, header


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


def key_in(scope: Scope) -> str:
    """The request's bearer token, if that is a key."""
    token = bearer_in(header(scope, b"authorization"))
    return token if token.startswith(PREFIX) else ""


def request_behind(scope: Scope) -> HttpRequest:
    """With a socket's session and user, for checks that it shares with views. This queries."""
    request = HttpRequest()
    request.session = SessionStore(session_key_in(scope))
    request.user = auth.get_user(request)
    return request


def session_key_in(scope: Scope) -> str | None:
    return parse_cookie(header(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME)
