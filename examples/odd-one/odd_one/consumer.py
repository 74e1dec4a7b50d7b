"""The socket: it parses, asks the room and answers."""

import msgspec

from gamehall.identity.tickets import redeem_ticket
from gamehall.refusal import Refused
from gamehall.sockets import SocketIOConsumer, on
from odd_one.room import PUBLIC, OddOneRoom, Pick, Play, Watch


class Auth(msgspec.Struct):
    ticket: str | None = None


class OddOneConsumer(SocketIOConsumer):
    auth_type = Auth

    async def admit(self, auth: Auth) -> None:
        name = self.query.get("room", PUBLIC)
        self.room = OddOneRoom.key(name)
        if auth.ticket is None:
            return await self.ask(self.room, Watch())
        ticket = await redeem_ticket(auth.ticket)
        if name not in (PUBLIC, ticket.stage):
            raise Refused("notInStage", "You are not in this stage, or it is over.")
        return await self.ask(self.room, Play(ticket.player_id, ticket.name))

    @on("pick")
    async def pick(self, puzzle: int, tile: int) -> int:
        return await self.ask(self.room, Pick(puzzle, tile))
