"""What a player can do in their solo game. Each waits for the engine's answer."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import chess

from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.games.queries import is_playing_a_person
from chess_app.games.replies import await_reply
from chess_app.games.store import Action, LoadedGame
from chess_app.rules import practice
from chess_app.rules.match import Match
from gamehall.database import in_database
from gamehall.refusal import Refused

HINT_DEPTH = 12
HINT_PATIENCE_S = 0.5
"""A hint that takes longer stops the player's clock."""

Loader = Callable[[], LoadedGame]
"""Reads the game that a request is about. Called in a database thread."""


class NotPlayed(Exception):
    """A refusal that is answered with the position which stands instead."""

    def __init__(self, loaded: LoadedGame, code: str = "stale") -> None:
        super().__init__(code)
        self.code = code
        self.fen = loaded.game.fen


async def move(load: Loader, uci: str) -> LoadedGame:
    def play(match: Match, now_ms: int) -> None:
        match.play(_own_color(match), uci, now_ms)

    return await await_reply(await in_database(_act_once, load, play))


async def resume(load: Loader) -> LoadedGame:
    return await await_reply(await in_database(load))


async def take_back(load: Loader) -> LoadedGame:
    def undo(match: Match, now_ms: int) -> None:
        practice.take_back(match, _own_color(match), now_ms)

    return await await_reply(await in_database(_act_until_stored, load, undo))


async def resign(load: Loader) -> LoadedGame:
    def give_up(match: Match, now_ms: int) -> None:
        match.resign(_own_color(match), now_ms)

    return await in_database(_act_until_stored, load, give_up)


async def hint(load: Loader) -> chess.Move:
    """The game becomes practice only once there is a hint to give."""
    loaded = await in_database(load)
    with _with_position(loaded):
        _ask_for_hint(loaded.match, loaded.now_ms)
    if await in_database(is_playing_a_person, loaded.game.player_id):
        raise NotPlayed(loaded, "noHelp")
    search = asyncio.create_task(
        engines().search(Search(loaded.match.board, loaded.game.pk, HINT_DEPTH))
    )
    await asyncio.wait([search], timeout=HINT_PATIENCE_S)
    if not search.done() and loaded.match.deadline_ms is not None:
        # A client that hangs up must not leave its clock standing.
        await asyncio.shield(_wait_with_clock_stopped(loaded, search))
    result = await search
    await in_database(_act_once, lambda: loaded, _ask_for_hint)
    return result.lines[0].move


def _own_color(match: Match) -> chess.Color:
    return chess.WHITE if match.black.level else chess.BLACK


def _ask_for_hint(match: Match, now_ms: int) -> None:
    practice.ask_for_hint(match, _own_color(match))


async def _wait_with_clock_stopped(loaded: LoadedGame, search: asyncio.Task[Any]) -> None:
    """A slow engine must not cost the player time. The clock stops as of when they asked."""
    loaded.match = loaded.game.as_match()
    if await in_database(loaded.apply, Match.stop_clock):
        await asyncio.wait([search])
        await in_database(loaded.read_clock)
        await in_database(loaded.apply, Match.start_clock)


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
