"""The server is killed again and again while rated games are being played."""

import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import WebSocketException

from chess_app.tests.people import FOOLS_MATE, Person

KILLS = 20
MOVES = FOOLS_MATE.split()


class Pair:
    def __init__(self, hall):
        self.people = [Person(hall, has_account=True) for _ in range(2)]
        self.key = None
        self.acknowledged = {}
        """How many moves of each game."""

    def play_until_cut_off(self):
        ada, bo = self.people
        with suppress(OSError, httpx.TransportError, WebSocketException):
            while True:
                self.key = self.key or ada.begin(bo, rated="1")
                with ada.sit(self.key) as white, bo.sit(self.key) as black:
                    self._finish(white, black)
                self.key = None

    def _finish(self, *tabs):
        played = len(tabs[0].state["moves"])
        assert played >= self.acknowledged.get(self.key, 0)
        for ply in range(played, len(MOVES)):
            assert tabs[ply % 2].order("move", MOVES[ply], ply) is None
            self.acknowledged[self.key] = ply + 1


@pytest.mark.slow
def test_no_acknowledged_move_is_lost_and_no_game_is_rated_twice(start_hall):
    hall, rng = start_hall(server="uvicorn"), random.Random(15)
    pairs = [Pair(hall) for _ in range(3)]

    def moves_made():
        return sum(sum(pair.acknowledged.values()) for pair in pairs)

    with ThreadPoolExecutor(len(pairs)) as pool:
        for _ in range(KILLS):
            wanted = moves_made() + rng.randint(4, 12)
            playing = [pool.submit(pair.play_until_cut_off) for pair in pairs]
            while moves_made() < wanted and not any(each.done() for each in playing):
                time.sleep(0.005)
            hall.stop(signal.SIGKILL)
            for each in playing:
                each.result()
            hall.start()

    games = hall.sql("""
        select key, moves, reason,
               (select count(*) from chess_app_ratingchange where game_id = game.id)
        from chess_app_game game""")
    stored = {key: len(moves.split()) for key, moves, *_ in games}
    assert all(stored[key] >= count for pair in pairs for key, count in pair.acknowledged.items())
    assert all(changes == (2 if reason == "checkmate" else 0) for *_, reason, changes in games)
    mates = sum(reason == "checkmate" for *_, reason, _ in games)
    assert hall.sql("select sum(games) from chess_app_rating") == [(2 * mates,)]
    assert mates >= KILLS / 2
