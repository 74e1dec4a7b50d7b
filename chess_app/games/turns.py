"""A player acts and the engine answers. The database is left alone while the engine thinks."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import chess

from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.games.store import Action, LoadedGame
from chess_app.rules.match import Match
from gamehall.database import in_database
from gamehall.refusal import Refused

HINT_DEPTH = 12
HINT_PATIENCE_S = 0.5
"""A hint that takes longer stops the player's clock."""

Loader = Callable[[], LoadedGame]
"""Reads the game that a request is about. Called in a database thread."""

_rng = Random()
_replies: dict[tuple[int, int], asyncio.Task[LoadedGame]] = {}
"""The searches under way, by game and revision, so that asking twice searches once."""


class NotPlayed(Exception):
    """A refusal that is answered with the position which stands instead."""

    def __init__(self, loaded: LoadedGame, code: str = "stale") -> None:
        super().__init__(code)
        self.code = code
        self.fen = loaded.game.fen


async def move(load: Loader, uci: str) -> LoadedGame:
    return await _await_reply(await in_database(_act_once, load, lambda m, now: m.play(uci, now)))


async def resume(load: Loader) -> LoadedGame:
    return await _await_reply(await in_database(load))


async def take_back(load: Loader) -> LoadedGame:
    return await _await_reply(await in_database(_act_until_stored, load, Match.take_back))


async def resign(load: Loader) -> LoadedGame:
    return await in_database(_act_until_stored, load, Match.resign)


async def hint(load: Loader) -> chess.Move:
    """The game becomes practice only once there is a hint to give."""
    loaded = await in_database(load)
    with _with_position(loaded):
        loaded.match.ask_for_hint()
    search = asyncio.create_task(
        engines().search(Search(loaded.match.board, loaded.game.pk, HINT_DEPTH))
    )
    await asyncio.wait([search], timeout=HINT_PATIENCE_S)
    if not search.done() and loaded.match.clock:
        # A client that hangs up must not leave its clock standing.
        await asyncio.shield(_wait_with_clock_stopped(loaded, search))
    result = await search
    await in_database(_act_once, lambda: loaded, lambda match, _: match.ask_for_hint())
    return result.lines[0].move


async def _wait_with_clock_stopped(loaded: LoadedGame, search: asyncio.Task[Any]) -> None:
    """A slow engine must not cost the player time. The clock stops as of when they asked."""
    loaded.match = loaded.game.as_match()
    if await in_database(loaded.apply, Match.hold_clock):
        await asyncio.wait([search])
        await in_database(loaded.read_clock)
        await in_database(loaded.apply, Match.release_clock)


def _act_once(load: Loader, action: Action) -> LoadedGame:
    """For what only makes sense in the position that it was meant for."""
    loaded = load()
    if not _try(loaded, action):
        raise NotPlayed(loaded.reload())
    return loaded


def _act_until_stored(load: Loader, action: Action) -> LoadedGame:
    """For what the player wants even if the engine's reply has just come in.

    Each attempt loads afresh, so that a request which names a revision acts on no other.
    """
    loaded = load()
    while not _try(loaded, action):
        loaded = load()
    return loaded


@contextmanager
def _with_position(loaded: LoadedGame) -> Iterator[None]:
    """Adds the game's position to what the rules refuse."""
    try:
        yield
    except Refused as refusal:
        raise NotPlayed(loaded, refusal.code) from None


def _try(loaded: LoadedGame, action: Action) -> bool:
    with _with_position(loaded):
        return loaded.apply(action)


async def _await_reply(loaded: LoadedGame) -> LoadedGame:
    if not loaded.match.engines_turn:
        return loaded
    position = loaded.game.pk, loaded.game.revision
    if position not in _replies:
        _replies[position] = asyncio.create_task(_reply(loaded))
        _replies[position].add_done_callback(lambda _: _replies.pop(position))
    # A client that hangs up must not take the reply from another that waits for it.
    return await asyncio.shield(_replies[position])


async def _reply(loaded: LoadedGame) -> LoadedGame:
    reply = await engines().reply(loaded.match.board, loaded.match.level, _rng, game=loaded.game.pk)

    def store() -> LoadedGame:
        loaded.read_clock()
        # The player may have taken back or resigned while the engine was thinking.
        stored = loaded.apply(lambda match, now_ms: match.reply(reply, now_ms))
        return loaded if stored else loaded.reload()

    return await in_database(store)
