"""The engine's moves. The database is left alone while it thinks."""

import asyncio
from functools import partial
from random import Random

from chess_app.engine.shared import engines
from chess_app.games.store import LoadedGame
from chess_app.models import Game
from gamehall.database import in_database
from gamehall.periodic import attempt_soon

_rng = Random()
_searches: dict[tuple[int, int], asyncio.Task[LoadedGame]] = {}
"""By game and revision, so that asking twice searches once."""


async def await_reply(loaded: LoadedGame) -> LoadedGame:
    """The game after the engine's move, if it is the engine's turn."""
    if not loaded.match.engines_turn:
        return loaded
    position = loaded.game.pk, loaded.game.revision
    if position not in _searches:
        _searches[position] = asyncio.create_task(_reply(loaded))
        _searches[position].add_done_callback(lambda _: _searches.pop(position))
    # A client that hangs up must not take the reply from another that waits for it.
    return await asyncio.shield(_searches[position])


def reply_soon(loaded: LoadedGame) -> None:
    """`await_reply` for a game whose feed will bring the move. It goes on to change `loaded`."""
    if loaded.match.engines_turn:
        attempt_soon(partial(await_reply, loaded))


async def make_missed_replies() -> None:
    """After a restart or an engine's failure. The player of a solo game asks for that."""
    engine_to_move = Game.objects.running().live().engine_to_move()
    for loaded in await in_database(lambda: [LoadedGame(game) for game in engine_to_move]):
        reply_soon(loaded)


async def _reply(loaded: LoadedGame) -> LoadedGame:
    board, level = loaded.match.board, loaded.match.level
    assert level
    if search := loaded.match.variant.reply:
        reply = await asyncio.to_thread(search, board, level, _rng)
    else:
        reply = await engines().reply(board, level, _rng, game=loaded.game.pk)

    def store() -> LoadedGame:
        loaded.read_clock()
        # The player may have taken back or resigned while the engine was thinking.
        stored = loaded.apply(lambda match, now_ms: match.play(board.turn, reply.uci(), now_ms))
        return loaded if stored else loaded.reload()

    return await in_database(store)
