import asyncio
import gc
import os
import signal

import chess
import psutil
import pytest

from chess_app.engine.pool import EnginePool
from chess_app.engine.process import Search
from chess_app.tests.driving import stockfish_path
from gamehall.refusal import Refused

MATE_IN_ONE = chess.Board("7k/8/6K1/8/8/8/8/R7 w - - 0 1")
QUICK = Search(MATE_IN_ONE, "quick", depth=4)
LONG = Search(chess.Board(), "long", depth=16)
ENDLESS = Search(chess.Board(), "endless", depth=99)


@pytest.fixture
async def start():
    pools = []

    async def start(size=1, deadline_s=60):
        pools.append(EnginePool(size, deadline_s, stockfish_path()))
        await pools[-1].search(QUICK)
        return pools[-1]

    yield start
    for pool in pools:
        await pool.close()


async def under_way(pool, searching):
    """The task of a search, once the engine has put some work into it."""
    engine = psutil.Process(pool.pids[0])
    before_s = engine.cpu_times().user
    task = asyncio.create_task(searching)
    while engine.cpu_times().user < before_s + 0.03 and not task.done():  # noqa: ASYNC110
        await asyncio.sleep(0.005)
    assert not task.done()
    return task


async def test_forty_searches_share_the_pool(start):
    pool = await start(size=2)
    found = await asyncio.gather(*(pool.search(Search(MATE_IN_ONE, n, 4)) for n in range(40)))
    assert {result.lines[0].move.uci() for result in found} == {"a1a8"}
    assert (len(pool.pids), pool.failures) == (2, 0)


async def test_an_engine_killed_in_a_search_is_replaced(start):
    pool = await start()
    [victim] = pool.pids
    search = await under_way(pool, pool.search(LONG))
    os.kill(victim, signal.SIGKILL)
    assert (await search).lines[0].move in LONG.board.legal_moves
    assert pool.failures == 1
    assert pool.pids != [victim]


async def test_an_engine_that_has_just_died_is_replaced_without_waiting_for_the_deadline(start):
    pool = await start(deadline_s=3600)
    os.kill(pool.pids[0], signal.SIGKILL)
    assert (await pool.search(Search(MATE_IN_ONE, "next", 4))).evaluation.mate == 1


@pytest.mark.parametrize("game", [QUICK.game, "next"], ids=["in a search", "between games"])
async def test_a_hung_engine_is_killed_and_replaced(start, game):
    pool = await start(deadline_s=2)
    [victim] = pool.pids
    os.kill(victim, signal.SIGSTOP)
    assert (await pool.search(Search(MATE_IN_ONE, game, 4))).evaluation.mate == 1
    assert not psutil.pid_exists(victim)


async def test_two_failures_are_a_refusal_and_the_pool_goes_on(start):
    pool = await start(deadline_s=1)
    with pytest.raises(Refused, match="did not answer"):
        await pool.search(ENDLESS)
    assert (await pool.search(QUICK)).evaluation.mate == 1


async def test_cancelled_searches_give_their_engine_back(start):
    pool = await start()
    running = await under_way(pool, pool.search(ENDLESS))
    queued = asyncio.create_task(pool.search(ENDLESS))
    await asyncio.sleep(0)
    queued.cancel()
    running.cancel()
    assert (await pool.search(QUICK)).evaluation.mate == 1
    assert (pool.waiting, pool.failures) == (0, 0)


async def test_closing_the_pool_after_a_cancelled_search_logs_nothing(start, caplog):
    gc.collect()  # The engines that other tests killed leave errors of their own.
    caplog.clear()
    pool = await start()
    search = await under_way(pool, pool.search_in_background(ENDLESS))
    os.kill(pool.pids[0], signal.SIGSTOP)
    search.cancel()
    await asyncio.wait([search])
    await pool.close()
    del search
    for _ in range(10):
        await asyncio.sleep(0)
    gc.collect()
    assert "never retrieved" not in caplog.text


async def test_background_work_gives_way_to_a_live_game(start):
    pool = await start()
    background = await under_way(pool, pool.search_in_background(ENDLESS))
    assert (await pool.search(QUICK)).evaluation.mate == 1
    assert pool.failures == 0
    background.cancel()


async def test_giving_way_before_a_search_has_begun_is_no_failure(start):
    pool = await start()
    background = asyncio.create_task(pool.search_in_background(ENDLESS))
    for _ in range(30):
        await asyncio.sleep(0)
        await pool.search(QUICK)
    assert (pool.failures, background.done()) == (0, False)
    background.cancel()


async def test_a_missing_engine_says_how_to_install_it(tmp_path):
    with pytest.raises(Refused, match="apt install stockfish"):
        await EnginePool(1, 1, str(tmp_path / "nothing")).search(QUICK)
