"""What a player can do in a live game, from any transport. All raise `Refused`.

`ply` is how many moves the player has seen. If it is given, the action is refused at any other.
"""

from collections.abc import Callable

import chess

from chess_app.games.absence import SEEN_COLUMNS, require_claimable
from chess_app.games.pauses import refuse_if_paused
from chess_app.games.queries import find_live_game
from chess_app.games.replies import reply_soon
from chess_app.games.store import LoadedGame
from chess_app.rules import offers
from chess_app.rules.match import Match
from gamehall.database import in_database
from gamehall.limits import RateLimit
from gamehall.refusal import Refused

OFFERS = RateLimit("offers", per_minute=30)

Action = Callable[[LoadedGame, chess.Color], None]
"""Changes the match for one side, or raises `Refused`."""


async def move(
    key: str,
    player_id: int,
    uci: str,
    *,
    ply: int | None = None,
    think_ms: int | None = None,
    offers_draw: bool = False,
) -> None:
    def action(loaded: LoadedGame, color: chess.Color) -> None:
        refuse_if_paused(loaded.game)
        if offers_draw:
            offers.play_offering_draw(loaded.match, color, uci, loaded.now_ms)
        else:
            loaded.match.play(color, uci, loaded.now_ms, think_ms)

    await _act(key, player_id, action, ply)


async def resign(key: str, player_id: int) -> None:
    await _act(key, player_id, lambda loaded, color: loaded.match.resign(color, loaded.now_ms))


async def abort(key: str, player_id: int) -> None:
    await _act(key, player_id, lambda loaded, _: loaded.match.abort(loaded.now_ms))


async def draw(key: str, player_id: int, yes: bool, *, ply: int | None = None) -> None:
    def action(loaded: LoadedGame, color: chess.Color) -> None:
        offers.draw(loaded.match, color, yes, loaded.now_ms)

    if yes:
        await OFFERS.spend(f"player:{player_id}", on=key)
    await _act(key, player_id, action, ply)


async def take_back(key: str, player_id: int, yes: bool, *, ply: int | None = None) -> None:
    def action(loaded: LoadedGame, color: chess.Color) -> None:
        offers.take_back(loaded.match, color, yes, loaded.now_ms)

    if yes:
        await OFFERS.spend(f"player:{player_id}", on=key)
    await _act(key, player_id, action, ply)


async def claim_victory(key: str, player_id: int) -> None:
    await _claim(key, player_id, Match.forfeit)


async def claim_draw(key: str, player_id: int) -> None:
    await _claim(key, player_id, Match.claim_draw)


async def call_flag(key: str) -> None:
    """Ends the game now if its time is up, which the server would see within a second anyway."""
    await in_database(lambda: LoadedGame(find_live_game(key)).store_timeout())


async def _claim(key: str, player_id: int, end: Callable[[Match, chess.Color, int], None]) -> None:
    def action(loaded: LoadedGame, color: chess.Color) -> None:
        loaded.match.require_running()
        require_claimable(loaded.game, not color, loaded.now_ms)
        end(loaded.match, not color, loaded.now_ms)

    await _act(key, player_id, action)


async def _act(key: str, player_id: int, action: Action, ply: int | None = None) -> None:
    reply_soon(await in_database(_carry_out, key, player_id, action, ply))


def _carry_out(key: str, player_id: int, action: Action, ply: int | None) -> LoadedGame:
    """If another writer comes first, the action is judged again by what then stands."""
    loaded = None
    while True:
        loaded = LoadedGame(find_live_game(key), retrying=loaded)
        try:
            if _try(loaded, player_id, action, ply):
                return loaded
        except Refused:
            loaded.store_timeout()
            raise


def _try(loaded: LoadedGame, player_id: int, action: Action, ply: int | None) -> bool:
    color = loaded.game.color_of(player_id)
    if color is None:
        raise Refused("forbidden", "This is not your game.")
    if ply is not None and ply != loaded.game.ply_count:
        raise Refused("stale", "The game has moved on.")
    return loaded.apply(lambda *_: action(loaded, color), **{SEEN_COLUMNS[color]: loaded.now_ms})
