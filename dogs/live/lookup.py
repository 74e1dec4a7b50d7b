"""Questions about all dogs rooms at once, on whichever nodes they are."""

import asyncio

from dogs.live.commands import FindPlayer, FindSeat, Seat
from dogs.live.kinds import PrivateRoom, PublicRoom, open_keys
from dogs.live.tokens import identify
from gamehall.live import rooms, writer
from gamehall.refusal import Refused

RECORDS_WAIT_S = 1


async def seats_of(player_id: int) -> list[Seat]:
    """The dogs that a player has running outside game nights."""

    async def seat_in(key: str) -> Seat | None:
        try:
            return await rooms.ask(key, FindSeat(player_id))
        except Refused:
            return None

    seats = await asyncio.gather(*map(seat_in, await open_keys(PublicRoom, PrivateRoom)))
    return [seat for seat in seats if seat]


async def player_of_token(token: str) -> int | None:
    try:
        key, token_hash = await identify(token)
        return await rooms.ask(key, FindPlayer(token_hash))
    except Refused as refusal:
        if refusal.code in ("invalidToken", "unknownToken"):
            return None
        raise


async def wait_for_records() -> None:
    """A client whose dog has just retired looks for its record at once."""
    if writer.backlog:
        await asyncio.wait([writer.submit(lambda: None, "dogs records")], timeout=RECORDS_WAIT_S)
