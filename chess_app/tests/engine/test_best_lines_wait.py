import asyncio

import chess
import pytest

from chess_app.engine import best_lines
from chess_app.engine.pool import EnginePool
from chess_app.engine.process import Search
from chess_app.tests.driving import MATE_IN_ONE, stockfish_path
from gamehall.refusal import Refused


async def test_best_lines_wait_for_live_games_and_then_give_up(monkeypatch):
    pool = EnginePool(1, 600, stockfish_path())
    monkeypatch.setattr(best_lines, "engines", lambda: pool)
    live = asyncio.create_task(pool.search(Search(chess.Board(), "live", depth=99)))
    await asyncio.sleep(0)
    try:
        monkeypatch.setattr(best_lines, "PATIENCE_S", 0.05)
        with pytest.raises(Refused) as refusal:
            await best_lines.best_lines(chess.Board(MATE_IN_ONE))
        assert (refusal.value.code, live.done()) == ("engineBusy", False)
        live.cancel()
        monkeypatch.setattr(best_lines, "PATIENCE_S", 600)
        assert (await best_lines.best_lines(chess.Board(MATE_IN_ONE)))[0].moves == ["a1a8"]
    finally:
        await pool.close()
