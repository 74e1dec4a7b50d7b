"""Tickets: a signed word on who is playing, for where there is no cookie to read."""

import asyncio
from collections.abc import Container
from concurrent.futures import ThreadPoolExecutor

import msgspec
from django.core import signing
from django.core.exceptions import SynchronousOnlyOperation
from msgspec.structs import replace

from gamehall.database import in_database
from gamehall.identity.keys import INVALID_KEY
from gamehall.identity.models import Key, Player
from gamehall.identity.players import refuse_if_banned
from gamehall.limits import Caller
from gamehall.refusal import Refused, gettext_noop

TICKET_LIFE_S = 60
DELETED = gettext_noop("Your data has been deleted.")
LOGGED_OUT = gettext_noop("You have been logged out.")
_SALT = "gamehall.ticket"


class Ticket(msgspec.Struct, frozen=True):
    player_id: int
    name: str
    stage: str | None = None
    """The key of the running game-night stage that the player is in."""
    name_is_locked: bool = False
    """A moderator chose the name, so no name that the client sends may take its place."""
    is_newcomer: bool = False
    key_id: int | None = None
    is_bot: bool = False
    sign_outs: int = 0
    login: str | None = None
    """The id of the account's session that asked for it. Its sockets end with that session."""
    hall_name: str | None = None
    """Set if `name` is not it, but what the player is called in their game night."""

    @classmethod
    def of(cls, player: Player, stage: str | None = None, key_id: int | None = None) -> "Ticket":
        return cls(
            player.pk,
            player.name,
            stage,
            player.name_locked,
            player.is_newcomer,
            key_id,
            player.is_bot,
            player.sign_outs,
        )

    def with_night_name(self, name: str) -> "Ticket":
        if name == self.name:
            return self
        return replace(self, name=name, name_is_locked=True, hall_name=self.name)


def caller_with(ticket: Ticket | None, address: str) -> Caller:
    """Whom to charge a request that came with a ticket, or with none."""
    if ticket is None:
        return Caller(address)
    return Caller(address, ticket.player_id, ticket.key_id, ticket.is_newcomer)


def sign_ticket(ticket: Ticket) -> str:
    return signing.dumps(msgspec.to_builtins(ticket), salt=_SALT)


def unsign_ticket(text: str) -> Ticket:
    """Needs no database, and so misses a ban or a rename of the last minute. Raises `Refused`."""
    try:
        return msgspec.convert(signing.loads(text, salt=_SALT, max_age=TICKET_LIFE_S), Ticket)
    except signing.BadSignature as error:
        raise Refused("invalidTicket", "This ticket is not ours, or has expired.") from error


async def redeem_ticket(text: str) -> Ticket:
    """The ticket, with its player's name of this moment.

    Raises `Refused` if it is forged or expired, and wherever `check_ticket` does.
    """
    return await refresh_ticket(unsign_ticket(text))


def read_ticket(text: str) -> Ticket:
    """`redeem_ticket` for a view. In a coroutine it works too, but holds up the event loop."""
    ticket = unsign_ticket(text)
    try:
        return _refresh(ticket)
    except SynchronousOnlyOperation:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, refresh_ticket(ticket)).result()


async def refresh_ticket(ticket: Ticket) -> Ticket:
    """With the player's name of this moment. Raises `Refused` if `check_ticket` does."""
    return await in_database(_refresh, ticket)


def _refresh(ticket: Ticket) -> Ticket:
    player = Player.objects.select_related("user").filter(pk=ticket.player_id).first()
    keys = Key.objects.in_bulk([ticket.key_id] if ticket.key_id else [])
    fresh = Ticket.of(check_ticket(ticket, player, keys), ticket.stage, ticket.key_id)
    if fresh.name == ticket.hall_name:
        fresh = fresh.with_night_name(ticket.name)
    return replace(fresh, login=ticket.login)


def check_ticket(ticket: Ticket, player: Player | None, key_ids: Container[int]) -> Player:
    """Raises `Refused` if the player has been deleted, banned or signed out, or the key revoked."""
    if player is None or player.deleted:
        raise Refused("invalidTicket", DELETED)
    refuse_if_banned(player)
    if player.sign_outs != ticket.sign_outs or (player.user and not player.user.is_active):
        raise Refused("invalidTicket", LOGGED_OUT)
    if ticket.key_id and ticket.key_id not in key_ids:
        raise Refused("invalidKey", INVALID_KEY)
    return player
