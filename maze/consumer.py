"""The maze's Socket.IO events."""

from typing import Literal

import msgspec

from gamehall.identity.tickets import read_ticket
from gamehall.live import rooms
from gamehall.refusal import Refused
from gamehall.sockets import SocketIOConsumer, on
from maze.live import matchmaking
from maze.live.codes import parse_code
from maze.live.commands import CheckRoom, ClaimWin, Join, Leave, Move, Shoot, Update
from maze.live.room import not_at_exit, not_joined
from maze.rules.members import parse_name
from maze.rules.poses import Point

RATES = ("40", "20", "10")


class Auth(msgspec.Struct):
    ticket: str | None = None
    secret: str | None = None


class Shot(msgspec.Struct, rename="camel"):
    start_point: Point
    end_point: Point
    view_time: float | None = None


class MazeConsumer(SocketIOConsumer):
    auth_type = Auth

    _invited_to: str | None = None
    _joined: str | None = None
    _may_run = True

    async def admit(self, auth: Auth) -> None:
        rate = self.query.get("rate", RATES[0])
        if rate not in RATES:
            raise Refused("badRate", "The rate is 40, 20 or 10 updates a second.")
        ticket = read_ticket(auth.ticket) if auth.ticket else None
        self._rate, self._secret = int(rate), auth.secret
        self._player_id = ticket.player_id if ticket else None
        if self.query.get("room"):
            code = parse_code(self.query["room"])
            self._invited_to = matchmaking.key_of(code)
            await rooms.ask(self._invited_to, CheckRoom())
            self._may_run = await matchmaking.may_run_in(code, ticket)

    @on("userRequiresGame")
    async def join(self, name: str, user_type: Literal["player", "spectator"]) -> None:
        to_play = user_type == "player"
        if to_play and not self._may_run:
            raise Refused("notYourHeat", "You are not in this heat. You can watch it.")
        join = Join(parse_name(name), to_play, self._rate, self._player_id, self._secret)
        if self._joined and await self._try_room(self._joined, join):
            return
        keys = [self._invited_to] if self._invited_to else None
        for key in keys or await matchmaking.public_choices(to_play=to_play):
            if await self._try_room(key, join):
                return
        raise Refused("roomFull", "There is no free seat. You can try again in a moment.")

    async def _try_room(self, key: str, join: Join) -> bool:
        """Joins the room and leaves the last one, unless it is full."""
        try:
            await self.ask(key, join)
        except Refused as refusal:
            if key != self._joined:
                self.leave(key)
            if refusal.code == "roomFull":
                return False
            raise
        if key != self._joined:
            await self.give_up_seat()
            self._joined = key
        return True

    @on("userLeavesGame")
    async def give_up_seat(self) -> None:
        if key := self._joined:
            self._joined = None
            await self.ask(key, Leave())
            self.leave(key)

    @on("playerSendsUpdates")
    async def move(self, update: Update) -> None:
        if not self._joined:
            raise not_joined()
        await self.tell(self._joined, Move(update))

    @on("playerShoots")
    async def shoot(self, shot: Shot) -> None:
        if not self._joined:
            raise not_joined()
        await self.ask(self._joined, Shoot(shot.start_point, shot.end_point, shot.view_time))

    @on("playerWins")
    async def claim_win(self) -> None:
        if not self._joined:
            raise not_at_exit()
        await self.ask(self._joined, ClaimWin())

    @on("clientPings")
    async def ping(self) -> None:
        """The ack is the answer."""
