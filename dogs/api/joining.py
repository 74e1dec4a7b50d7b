"""Lets a dog into a session."""

from dogs.api.private_rooms import allowed_to_open, refuse_second_map
from dogs.api.shares import JOINS
from dogs.live.commands import Join
from dogs.live.kinds import session_key
from dogs.live.tokens import new_token
from dogs.wire import Joined, JoinRequest
from gamehall.access.admission import identify_player
from gamehall.database import in_database
from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.tickets import Ticket, caller_with, refresh_ticket
from gamehall.live import rooms
from gamehall.live.moderation import RemoveMember
from gamehall.night.runs import find_run
from gamehall.refusal import Refused
from gamehall.web import Scope, client_address


async def join(request: JoinRequest, scope: Scope) -> Joined:
    key = session_key(request.map_id, request.room, request.night)
    ticket = await identify_player(scope, request.ticket)
    if request.night and not (ticket and await _is_in_hunt(ticket.player_id, request.night)):
        raise Refused("notInHunt", "This hunt is over, or you are not in its game night.")
    caller = caller_with(ticket, client_address(scope))
    await JOINS.spend(caller)
    token, token_hash = new_token()
    command = Join(
        _dog_name(request.user_name, ticket),
        token_hash,
        player_id=caller.player_id,
        caller=caller,
        player_name=ticket.name if ticket else "",
        dash=request.dash and not request.night,
        is_bot_account=ticket is not None and ticket.is_bot,
    )
    if request.ticket and request.room and not request.night:
        await refuse_second_map(request.room, request.map_id)
    async with allowed_to_open(key, caller):
        dog_id = await rooms.ask(key, command)
    if ticket:
        await remove_if_revoked(ticket, key, str(dog_id))
    return Joined(token, dog_id)


def _dog_name(wanted: str, ticket: Ticket | None) -> str:
    if ticket and (ticket.name_is_locked or wanted == ticket.name):
        return ticket.name
    refuse_blocked_words(wanted)
    return wanted


async def _is_in_hunt(player_id: int, key: str) -> bool:
    run = await in_database(find_run, key)
    return run is not None and player_id in run.players


async def remove_if_revoked(ticket: Ticket, key: str, member_id: str) -> None:
    """A ban that came while the dog was on its way has found nobody to put out."""
    try:
        await refresh_ticket(ticket)
    except Refused:
        await rooms.ask(key, RemoveMember(member_id))
        raise
