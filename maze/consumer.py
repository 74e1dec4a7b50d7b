"""The maze's Socket.IO events."""

from typing import Literal

import msgspec

from gamehall.identity.tickets import caller_with, redeem_ticket, refresh_ticket
from gamehall.live import Room, rooms
from gamehall.night.teams import find_side
from gamehall.refusal import Refused
from gamehall.sockets import SocketIOConsumer, on
from maze.live.base_room import not_joined
from maze.live.codes import is_private, is_public, parse_code, split_heat_code
from maze.live.commands import (
    ChooseHouseLevel,
    ChooseSide,
    ClaimWin,
    Join,
    Leave,
    Move,
    OpenRoom,
    Ready,
    Shoot,
    Subscription,
    Update,
)
from maze.live.matchmaking import public_choices
from maze.live.names import runner_name
from maze.live.private_rooms import PRIVATE_KINDS, open_private_room
from maze.live.room import not_at_exit
from maze.night.flags import FlagsNightRoom
from maze.night.heat import HeatRoom
from maze.night.lineup import may_run_in
from maze.rules.poses import Point

RATES = ("40", "20", "10")
NIGHT_KINDS: dict[str, type[Room]] = {"classic": HeatRoom, "flags": FlagsNightRoom}


class Auth(msgspec.Struct, rename="camel"):
    ticket: str | None = None
    secret: str | None = None
    any_room: bool = False
    """The room in the URL is only a first choice, and any public one will do."""
    feed: Literal["json", "lean"] = "json"
    mode: Literal["classic", "flags"] = "classic"
    side: Literal[0, 1] | None = None


class Shot(msgspec.Struct, rename="camel"):
    start_point: Point
    end_point: Point
    view_time: float | None = None


class MazeConsumer(SocketIOConsumer):
    auth_type = Auth

    _code: str | None = None
    """The room that the URL names."""
    _joined: str | None = None
    """The key of the room in which the socket is a member."""
    _may_run = True

    async def admit(self, auth: Auth) -> None:
        rate = self.query.get("rate", RATES[0])
        if rate not in RATES:
            raise Refused("badRate", "The rate is 40, 20 or 10 updates a second.")
        self._auth, self._subscription = auth, Subscription(auth.feed == "lean", int(rate))
        self._ticket = await redeem_ticket(auth.ticket) if auth.ticket else None
        self._code = code = parse_code(typed) if (typed := self.query.get("room")) else None
        if code is None or is_public(code):
            if auth.mode != "classic":
                raise Refused("wrongMode", "This room plays the mode %(mode)s.", mode="classic")
        elif is_private(code):
            await open_private_room(code, auth.mode, caller_with(self._ticket, self.address))
        else:
            await rooms.ask(self._key_of(code), OpenRoom())

    @on("userRequiresGame")
    async def join(self, name: str, user_type: Literal["player", "spectator"]) -> None:
        if not self._joined:
            await self._check_player()
        to_play, ticket = user_type == "player", self._ticket
        if to_play and not self._may_run:
            raise Refused("notYourHeat", "You are not in this heat. You can watch it.")
        join = Join(
            name=runner_name(name, ticket),
            to_play=to_play,
            caller=caller_with(ticket, self.address),
            subscription=self._subscription,
            secret=self._auth.secret,
            side=await self._side() if to_play else None,
        )
        if self._joined and await self._try_room(self._joined, join):
            return
        for code in await self._rooms_to_try(join):
            if await self._try_room(self._key_of(code), join):
                return
        raise Refused("roomFull", "There is no free seat. You can try again in a moment.")

    async def _check_player(self) -> None:
        """A ban, a rename or a removal reaches only members, and this socket was none till now."""
        if self._ticket:
            self._ticket = await refresh_ticket(self._ticket)
        if self._code and self._auth.mode == "classic":
            self._may_run = await may_run_in(self._code, self._ticket)

    async def _side(self) -> int | None:
        if self._auth.mode == "flags" and self._code and split_heat_code(self._code):
            return await find_side(self._code, self._ticket)
        return self._auth.side

    def _key_of(self, code: str) -> str:
        kinds = NIGHT_KINDS if split_heat_code(code) else PRIVATE_KINDS
        return kinds[self._auth.mode].key(code)

    async def _rooms_to_try(self, join: Join) -> list[str]:
        code = self._code
        if code is None or is_public(code):
            any_room = code is None or self._auth.any_room
            return await public_choices(
                join.caller, to_play=join.to_play, named=code, any_room=any_room
            )
        if is_private(code):
            # It may have closed since this socket connected.
            await open_private_room(code, self._auth.mode, join.caller)
        return [code]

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

    @on("playerSendsUpdates", waits=False)
    def move(self, update: Update) -> None:
        if not self._joined:
            raise not_joined()
        self.pass_on(self._joined, Move(update))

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

    @on("userChoosesSide")
    async def choose_side(self, side: int) -> None:
        await self.ask(self._team_room(), ChooseSide(side))

    @on("userChoosesHouseLevel")
    async def choose_house_level(self, level: int) -> None:
        await self.ask(self._team_room(), ChooseHouseLevel(level))

    @on("userIsReady")
    async def ready(self) -> None:
        await self.ask(self._team_room(), Ready())

    def _team_room(self) -> str:
        if not self._joined or self._auth.mode != "flags":
            raise Refused("notSeated", "You have no seat in this game.")
        return self._joined

    @on("clientPings")
    async def ping(self) -> None:
        """The ack is the answer."""
