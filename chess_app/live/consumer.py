"""`/chess/socket.io/`: `?game=KEY` follows a game and takes its players' actions."""

from contextlib import AsyncExitStack

import msgspec

from chess_app.games import actions, changes
from chess_app.games.admission import refuse_if_kept_from
from chess_app.games.queries import find_live_game
from chess_app.live.feeds import game_feed, inbox_feed, lobby_feed
from chess_app.lobby import challenges
from chess_app.lobby.presence import present
from chess_app.models import Game
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.identity.tickets import redeem_ticket
from gamehall.refusal import Refused
from gamehall.sockets import SocketIOConsumer, on
from gamehall.web import Receive, Scope, Send


class Auth(msgspec.Struct):
    ticket: str = ""
    """A spectator needs none."""
    lobby: bool = False
    inbox: bool = False


class ChessConsumer(SocketIOConsumer):
    auth_type = Auth
    needs_room = False

    _game: Game | None = None
    _player_id: int | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with AsyncExitStack() as self._while_open:
            await super().__call__(scope, receive, send)

    async def admit(self, auth: Auth) -> None:
        if "game" in self.query:
            self._game = await in_database(find_live_game, self.query["game"])
        if auth.ticket:
            self._player_id = (await redeem_ticket(auth.ticket)).player_id
            if self._game:
                refuse_if_kept_from(self._game.variant, self._player_id)
            await self._while_open.enter_async_context(present(self._player_id, self._game))
        if self._game:
            await self.follow(game_feed, self._game.pk)
        if auth.lobby:
            await self.follow(lobby_feed, changes.THE_LOBBY)
        if auth.inbox:
            await self.follow_inbox()

    @on("followInbox")
    async def follow_inbox(self) -> None:
        if self._player_id:
            await self.follow(inbox_feed, self._player_id)

    @on("move")
    async def move(self, uci: str, ply: int, think_ms: int | None = None) -> None:
        await actions.move(*self._seat(), uci, ply=ply, think_ms=think_ms)

    @on("resign")
    async def resign(self) -> None:
        await actions.resign(*self._seat())

    @on("abort")
    async def abort(self) -> None:
        await actions.abort(*self._seat())

    @on("draw")
    async def draw(self, yes: bool, ply: int) -> None:
        await actions.draw(*self._seat(), yes, ply=ply)

    @on("takeback")
    async def take_back(self, yes: bool, ply: int) -> None:
        await actions.take_back(*self._seat(), yes, ply=ply)

    @on("claim")
    async def claim_victory(self) -> None:
        await actions.claim_victory(*self._seat())

    @on("flag")
    async def call_flag(self) -> None:
        key, _ = self._seat()
        await actions.call_flag(key)

    @on("rematch")
    async def rematch(self, yes: bool) -> None:
        key, player_id = self._seat()
        await challenges.NEW_CHALLENGES.spend(f"player:{player_id}")
        await in_database(_answer_rematch, key, player_id, yes)

    def _seat(self) -> tuple[str, int]:
        """The actions check that the player has a seat in the game."""
        if self._game is None or self._player_id is None:
            raise Refused("forbidden", "This is not your game.")
        return self._game.key, self._player_id


def _answer_rematch(key: str, player_id: int, yes: bool) -> None:
    game = find_live_game(key)
    for player in Player.objects.filter(pk=player_id):
        (challenges.rematch if yes else challenges.refuse_rematch)(game, player)
