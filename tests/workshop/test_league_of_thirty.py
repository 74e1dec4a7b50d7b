"""A class's league of rivals: real bots, rules, pairings and ratings, through the real routes."""

import pytest

from gamehall.workshop.models import Game, GameReplay, League
from tests.workshop.head_to_head import RIVALS, HeadToHead, by_the_rules

pytestmark = pytest.mark.slow

BROKEN = {
    "def turn(state)": "Syntax error",
    "": "No turn function",
    "def turn(state): return 1 / 0": "Error",
    "def turn(state): return 'left'": "Not a valid answer",
    "def turn(state):\n while True: print('woof')": "Printed too much",
    "import time\ndef turn(state): time.sleep(5)": "Too slow",
    "def turn(state): exit()": "Stopped itself",
    "def turn(state): assert state['time'] < 5000": "Error",
}
WANDERER = """import random
def turn(state):
    if state["me"]["speed"] == [0, 0] or random.random() < {}:
        return random.choice("LRUD")
"""


def test_a_league_of_30_bots_some_of_them_broken_ends_with_the_house_in_its_order(db):
    league = HeadToHead(games_per_bot=6)
    working = [RIVALS.starter] * 4 + [WANDERER.format(n / 100) for n in range(18)]
    for number, source in enumerate([*working, *BROKEN]):
        league.hand_in(f"Pupil {number}", source)
    league.begin()
    League.objects.update(seed=1)
    league.play_out(by_the_rules)

    state = league.state
    assert state["over"]
    assert [row["name"] for row in state["house"]] == ["House 4", "House 3", "House 2", "House 1"]
    placed, last = state["standings"][: len(working)], state["standings"][len(working) :]
    assert all(row["points"] and not row["failures"] for row in placed)
    assert [(row["place"], row["note"]) for row in last] == [
        (len(working) + 1, f"Failed 4 times: {reason}") for reason in BROKEN.values()
    ]
    assert GameReplay.objects.count() == Game.objects.count()
