"""Seats a dog in a rivals room."""

import secrets
from uuid import uuid4

from dogs.api.joining import remove_if_revoked
from dogs.api.private_rooms import allowed_to_open
from dogs.api.shares import JOINS
from dogs.live.rivals.commands import TakeSeat
from dogs.live.rivals.kinds import rivals_key
from dogs.live.rivals.wire import RivalsJoined, RivalsJoinRequest
from dogs.live.snapshots import Owner
from dogs.live.tokens import new_token
from dogs.options import rivals_town
from gamehall.access.admission import identify_player
from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.names import parse_name
from gamehall.identity.tickets import caller_with
from gamehall.live import rooms
from gamehall.night.models import CODE_LETTERS
from gamehall.night.teams import find_side
from gamehall.teams import TeamSettings
from gamehall.web import Scope, client_address

CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


async def join(request: RivalsJoinRequest, scope: Scope) -> RivalsJoined:
    rivals_town(request.map_id)
    ticket = await identify_player(scope, request.ticket)
    caller = caller_with(ticket, client_address(scope))
    await JOINS.spend(caller)
    code = "" if request.night else (request.room or new_code()).upper()
    key = rivals_key(code, request.night, request.game)
    side = await find_side(key.partition(":")[2], ticket) if request.night else request.side
    token, token_hash = new_token()
    is_bot_account = ticket is not None and ticket.is_bot
    command = TakeSeat(
        ticket.name if ticket else _checked_name(request.user_name),
        Owner(token_hash, uuid4().hex, caller.player_id, caller.owner, is_bot_account),
        request.map_id,
        TeamSettings(request.team_size, request.house_level),
        side,
        is_ready=request.ready or request.room is None,
    )
    async with allowed_to_open(key, caller):
        seated = await rooms.ask(key, command)
    if ticket:
        await remove_if_revoked(ticket, key, seated.member_id)
    return RivalsJoined(token, seated.seat, code, seated.map_id)


def _checked_name(text: str) -> str:
    name = parse_name(text)
    refuse_blocked_words(name)
    return name
