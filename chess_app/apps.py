from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.engine.shared import engines
from gamehall.games import GameConfig
from gamehall.results.boards import Board

if TYPE_CHECKING:
    from gamehall.identity.models import Player
    from gamehall.night.stages import Stage

WIN = "win"
"""The category of the results that score."""


class ChessConfig(GameConfig):
    default = True
    name = "chess_app"
    verbose_name = title = "Chess"
    tagline = "Beat Stockfish at one of eight levels, then see where the game turned."
    url = "/chess/"
    art = "chess_app/card.jpg"
    theme = "mint"

    _tasks: Sequence[asyncio.Task[None]] = ()

    async def start(self) -> None:
        from chess_app.reviewer import review_for_ever
        from chess_app.timekeeper import keep_time

        # One engine stays clear of reviews, unless it is the only one.
        reviewers = [review_for_ever() for _ in range(max(1, engines.size - 1))]
        self._tasks = [asyncio.create_task(work) for work in (keep_time(), *reviewers)]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await engines.close()

    def prune(self) -> None:
        from chess_app.expiry import expire

        expire()

    def boards(self) -> Sequence[Board]:
        return [Board("chess", "Best win", [WIN])]

    def stage(self) -> Stage:
        from chess_app.stage import ChessStage

        return ChessStage()

    async def playing(self) -> int:
        from chess_app.models import Game
        from gamehall.database import in_database

        return await in_database(Game.objects.lively().count)

    def gauges(self) -> Mapping[str, float]:
        return {
            "engines_allowed": engines.size,
            "engines_alive": len(engines.pids),
            "engines_replaced": engines.failures,
            "games_waiting_for_an_engine": engines.waiting,
        }

    def problems(self) -> Sequence[str]:
        return [] if find_stockfish() else [HOW_TO_INSTALL]

    def export_player(self, player: Player) -> Any:
        from chess_app.reviews import export_pgn

        return export_pgn(player)

    def rename_player(self, player: Player) -> None:
        player.chess_games.update(name=player.name)
