"""Lets a dog into a session."""

from django.conf import settings

from dogs.live.commands import Join
from dogs.live.kinds import session_key
from dogs.live.tokens import new_token
from dogs.wire import Joined, JoinRequest
from gamehall.database import in_database
from gamehall.identity.tickets import redeem_ticket
from gamehall.limits import RateLimit
from gamehall.live import rooms
from gamehall.night.runs import find_run
from gamehall.refusal import Refused

JOINS = RateLimit("joins", per_minute=lambda: settings.JOINS_PER_MINUTE)


async def join(request: JoinRequest, address: str) -> Joined:
    key = session_key(request.map_id, request.room, request.night)
    ticket = None if request.ticket is None else await redeem_ticket(request.ticket)
    if request.night and not (ticket and await _is_in_hunt(ticket.player_id, request.night)):
        raise Refused("notInHunt", "This hunt is over, or you are not in its game night.")
    await JOINS.spend(address)
    token, token_hash = new_token()
    command = Join(request.user_name, token_hash, None, dash=request.dash and not request.night)
    if ticket:
        command.player_id, command.player_name = ticket.player_id, ticket.name
        if ticket.name_is_locked:
            command.name = ticket.name
    return Joined(token, await rooms.ask(key, command))


async def _is_in_hunt(player_id: int, key: str) -> bool:
    run = await in_database(find_run, key)
    return run is not None and player_id in run.players
