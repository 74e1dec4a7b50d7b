"""A player acts and the engine answers. The database is left alone while the engine thinks."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import chess

from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.rules.match import Match
from chess_app.tables import Action, Table
from gamehall.database import in_database
from gamehall.refusal import Refused

HINT_DEPTH = 12
HINT_PATIENCE_S = 0.5

Finder = Callable[[], Table]
"""Reads the game that a request is about. Called in a database thread."""

_rng = Random()
_replies: dict[tuple[int, int], asyncio.Task[Table]] = {}
"""The searches under way, by game and revision, so that asking twice searches once."""


class NotPlayed(Refused):
    """A refusal that comes with the position which stands instead."""

    def __init__(
        self, table: Table, code: str = "stale", message: str = "The game has moved on."
    ) -> None:
        super().__init__(code, message)
        self.fen = table.game.fen


async def move(find: Finder, uci: str) -> Table:
    return await _answer(await in_database(_act_once, find, lambda m, now: m.play(uci, now)))


async def resume(find: Finder) -> Table:
    return await _answer(await in_database(find))


async def take_back(find: Finder) -> Table:
    return await _answer(await in_database(_insist, find, Match.take_back))


async def resign(find: Finder) -> Table:
    return await in_database(_insist, find, Match.resign)


async def hint(find: Finder) -> chess.Move:
    """The game becomes practice only once there is a hint to give."""
    table = await in_database(find)
    with _at(table):
        table.match.ask_for_hint()
    search = asyncio.create_task(
        engines.search(Search(table.match.board, table.game.pk, HINT_DEPTH))
    )
    await asyncio.wait([search], timeout=HINT_PATIENCE_S)
    if not search.done() and table.match.clock:
        # A client that hangs up must not leave its clock standing.
        await asyncio.shield(_wait_off_the_clock(table, search))
    findings = await search
    await in_database(_act_once, lambda: table, lambda match, _: match.ask_for_hint())
    return findings.lines[0].move


async def _wait_off_the_clock(table: Table, search: asyncio.Task[Any]) -> None:
    """Time that the engine fails is never the player's. The clock stops as of their asking."""
    table.match = table.game.as_match()
    if await in_database(table.apply, Match.hold_clock):
        await asyncio.wait([search])
        await in_database(table.look_at_clock)
        await in_database(table.apply, Match.release_clock)


def _act_once(find: Finder, action: Action) -> Table:
    """For what only makes sense in the position that it was meant for."""
    table = find()
    if not _try(table, action):
        raise NotPlayed(table.reopen())
    return table


def _insist(find: Finder, action: Action) -> Table:
    """For what the player wants even if the engine's reply has just come in."""
    table = find()
    while not _try(table, action):
        table = table.reopen()
    return table


@contextmanager
def _at(table: Table) -> Iterator[None]:
    """Adds the table's position to what the rules refuse."""
    try:
        yield
    except Refused as refusal:
        raise NotPlayed(table, refusal.code, refusal.message) from None


def _try(table: Table, action: Action) -> bool:
    with _at(table):
        return table.apply(action)


async def _answer(table: Table) -> Table:
    if not table.match.engines_turn:
        return table
    position = table.game.pk, table.game.revision
    if position not in _replies:
        _replies[position] = asyncio.create_task(_reply(table))
        _replies[position].add_done_callback(lambda _: _replies.pop(position))
    # A client that hangs up must not take the reply from another that waits for it.
    return await asyncio.shield(_replies[position])


async def _reply(table: Table) -> Table:
    reply = await engines.reply(table.match.board, table.match.level, _rng, game=table.game.pk)

    def store() -> Table:
        table.look_at_clock()
        # The player may have taken back or resigned while the engine was thinking.
        stored = table.apply(lambda match, now_ms: match.reply(reply, now_ms))
        return table if stored else table.reopen()

    return await in_database(store)
