"""Lets a new dog into a session."""

from dogs.live.commands import Join
from dogs.live.kinds import session_key
from dogs.tokens import new_token
from dogs.wire import Joined, JoinRequest
from gamehall.env import env
from gamehall.identity.tickets import read_ticket
from gamehall.limits import RateLimit
from gamehall.live import rooms
from gamehall.refusal import Refused

JOINS = RateLimit("joins", per_minute=env.int("JOINS_PER_MINUTE", default=600))


async def join(request: JoinRequest, address: str) -> Joined:
    key = session_key(request.map_id, request.room, request.night)
    ticket = None if request.ticket is None else read_ticket(request.ticket)
    if request.night and (ticket is None or ticket.stage != request.night):
        raise Refused("notInHunt", "This hunt is over, or you are not in its game night.")
    await JOINS.spend(address)
    token, token_hash = new_token()
    player_id = ticket.player_id if ticket else None
    return Joined(token, await rooms.ask(key, Join(request.user_name, token_hash, player_id)))
