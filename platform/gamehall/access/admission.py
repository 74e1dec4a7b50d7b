"""Who gets in ahead of Django: the one rule for sockets and for the games' mounts."""

from contextlib import suppress

from gamehall.access.credentials import (
    Credentials,
    key_in,
    not_a_member,
    request_behind,
    session_key_in,
)
from gamehall.access.gate import gate
from gamehall.database import in_database
from gamehall.games import games
from gamehall.identity.keys import find_key
from gamehall.identity.models import Player
from gamehall.identity.players import refuse_if_banned
from gamehall.identity.sessions import public_id
from gamehall.identity.tickets import Ticket, redeem_ticket, unsign_ticket
from gamehall.refusal import Refused
from gamehall.web import Scope


async def admit(
    scope: Scope, *, key: str = "", ticket: str = "", token: str = "", members_only: bool = False
) -> Credentials:
    """Raises `Refused` for a wrong key, and in a members-only hall for anyone but a member.

    `members_only` asks that of an open hall too.
    """
    if key:
        known = await in_database(find_key, key)
        refuse_if_banned(known.player)
        return Credentials(Ticket.of(known.player, key_id=known.pk))
    if not (gate.is_shut or members_only):
        # Whether a bad ticket matters is for the game to say.
        with suppress(Refused):
            return Credentials.of(unsign_ticket(ticket))
        return Credentials()
    if ticket:
        redeemed = await redeem_ticket(ticket)
        await _require_member(redeemed.player_id)
        return Credentials.of(redeemed)
    if found := await _member_by_cookie(scope) or await member_by_token(token):
        return found
    raise not_a_member()


async def identify_player(scope: Scope, ticket: str | None = None) -> Ticket | None:
    """The player of a request to a mount: by its key, or else by a ticket from its body.

    A members-only hall also takes a login, and has no request without a player. Raises `Refused`.
    """
    key = key_in(scope)
    if ticket is not None and not key:
        return await redeem_ticket(ticket)
    player = (await admit(scope, key=key)).ticket
    if player is None and gate.is_shut:
        raise not_a_member()
    return player


async def member_by_token(token: str) -> Credentials | None:
    """By a game's own bearer token, such as a dog's."""
    for game in games() if token else ():
        if (player_id := await game.player_of_token(token)) is not None:
            return Credentials(Ticket.of(await _require_member(player_id)))
    return None


async def _require_member(player_id: int) -> Player:
    """A guest's ticket or token may be left from before the hall was closed to guests."""
    player = await in_database(Player.objects.filter(pk=player_id, user__is_active=True).first)
    if player is None:
        raise not_a_member()
    refuse_if_banned(player)
    return player


async def _member_by_cookie(scope: Scope) -> Credentials | None:
    if not (session_key := session_key_in(scope)):
        return None
    user = (await in_database(request_behind, scope)).user
    if not user.is_authenticated:
        return None
    player = await in_database(Player.objects.filter(user=user.pk).first)
    refuse_if_banned(player)
    return Credentials(Ticket.of(player) if player else None, public_id(session_key))
