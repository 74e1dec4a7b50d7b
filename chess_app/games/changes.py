"""Tells the feeds of every node what has changed. Call these beside the write.

The constants are the `table` of a `gamehall.sockets.Feed`.
"""

from collections.abc import Iterable

from chess_app.models import Game
from gamehall.sockets import announce_change

GAME = "chess.game"
"""By a game's `pk`: anything in it, who is at its board, and offers of a rematch."""
PLAYER = "chess.player"
"""By a player's id: their challenges, and the start and end of their games."""
LOBBY = "chess.lobby"
"""One row, `THE_LOBBY`: who is here, the seeks, and which games are running."""
THE_LOBBY = 0


def game_changed(game_id: int) -> None:
    announce_change(GAME, game_id)


def players_changed(player_ids: Iterable[int]) -> None:
    for player_id in player_ids:
        announce_change(PLAYER, player_id)


def lobby_changed() -> None:
    announce_change(LOBBY, THE_LOBBY)


def game_began_or_ended(game: Game) -> None:
    if game.source != Game.Source.SOLO:
        players_changed(game.player_ids)
        lobby_changed()
