"""The games' own bearer tokens, such as a dog's, as a way into a members-only hall."""

from gamehall.access.credentials import Credentials, require_member
from gamehall.games import games
from gamehall.identity.tickets import Ticket


async def member_by_token(token: str) -> Credentials | None:
    for game in games() if token else ():
        if (player_id := await game.player_of_token(token)) is not None:
            return Credentials(Ticket.of(await require_member(player_id)))
    return None
