"""The Socket.IO endpoint."""

from msgspec import Struct

from dogs.api.private_rooms import allowed_to_open
from dogs.api.shares import LOOKS
from dogs.live import commands
from dogs.live.kinds import session_key
from dogs.live.push import MoveTaken
from dogs.live.rivals.commands import Act
from dogs.live.rivals.kinds import is_rivals, rivals_key
from dogs.live.rivals.wire import GameNumber, HouseLevel, Mode, RivalsAction, Side
from dogs.live.tokens import identify
from dogs.rules.dog import Move
from dogs.wire import Action, NightKey, RoomCode
from gamehall.identity.tickets import caller_with
from gamehall.refusal import Refused
from gamehall.sockets import SocketIOConsumer, on


class Auth(Struct):
    """A dog's token, or else the id of a map to watch."""

    token: str = ""
    watch: str | None = None
    room: RoomCode | None = None
    night: NightKey | None = None
    mode: Mode = "classic"
    game: GameNumber = 1

    def watched_key(self, map_id: str) -> str:
        if self.mode == "classic":
            return session_key(map_id, self.room, self.night)
        if not (self.room or self.night):
            raise Refused("invalidArgument", "Rivals is played in rooms. Name one to watch.")
        return rivals_key(self.room or "", self.night, self.game)


class DogsConsumer(SocketIOConsumer):
    auth_type = Auth

    _key: str
    _token_hash: str | None = None

    async def admit(self, auth: Auth) -> None:
        if auth.watch is None:
            self._key, self._token_hash = await identify(auth.token)
            return await self.sync()
        self._key = auth.watched_key(auth.watch)
        caller = caller_with(self.credentials.ticket, self.address)
        if auth.room:
            await LOOKS.spend(caller)
        async with allowed_to_open(self._key, caller):
            return await self.ask(self._key, commands.Listen(None, caller.owner))

    @on("sync")
    async def sync(self) -> None:
        await self.ask(self._key, commands.Listen(self._token_hash))

    @on("move")
    async def move(self, action: Action | Move) -> MoveTaken:
        move, assist = (action, False) if isinstance(action, str) else (action.move, action.assist)
        return await self.ask(self._key, commands.SteerAndReport(self._owned(), move, assist))

    @on("retire")
    async def retire(self) -> None:
        await self.ask(self._key, commands.Retire(self._owned()))

    @on("chooseSide")
    async def choose_side(self, side: Side) -> None:
        await self._act(RivalsAction(side=side))

    @on("chooseLevel")
    async def choose_level(self, level: HouseLevel) -> None:
        await self._act(RivalsAction(house_level=level))

    @on("ready")
    async def ready(self) -> None:
        await self._act(RivalsAction(ready=True))

    async def _act(self, action: RivalsAction) -> None:
        if not is_rivals(self._key):
            raise Refused("invalidArgument", "Only rivals takes this event.")
        await self.ask(self._key, Act(self._owned(), action))

    def _owned(self) -> str:
        if self._token_hash is None:
            raise Refused("noDog", "This socket only watches.")
        return self._token_hash
