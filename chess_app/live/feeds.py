"""What the pages follow: a game, a player's inbox, and the lobby."""

from chess_app.games import changes
from chess_app.live.game_state import game_state
from chess_app.live.lobby_state import inbox_state, lobby_state
from gamehall.sockets import Feed, event

REFRESH_EVERY_S = 5
"""How soon a page shows an absence, a rename, or a change that was lost between two nodes."""


class GameFeed(Feed):
    table = changes.GAME

    def read(self, key: int) -> str:
        state = game_state(key)
        return event("game", state) if state else event("gone")


class InboxFeed(Feed):
    table = changes.PLAYER

    def read(self, key: int) -> str:
        return event("inbox", inbox_state(key))


class LobbyFeed(Feed):
    table = changes.LOBBY

    def read(self, key: int) -> str:
        return event("lobby", lobby_state())


game_feed, inbox_feed, lobby_feed = GameFeed(), InboxFeed(), LobbyFeed()


async def refresh_all() -> None:
    for feed in (game_feed, inbox_feed, lobby_feed):
        await feed.refresh_all()
