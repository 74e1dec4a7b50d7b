"""One bot, map and seed give one score, in Chromium and on the command line."""

import json

import pytest

from gamehall.workshop.simulators import find_game
from tests.workshop.pages import open_editor, press, shown_score, write
from tests.workshop.solutions import solution

pytestmark = pytest.mark.slow

# Chance and the order of a set are what two Pythons most easily disagree on.
WHIMS = """
import random
careful_turn = turn

def turn(state):
    if random.random() < 0.05 and next(iter({"nap", "run", "sniff"})) == "nap":
        return None
    return careful_turn(state)
"""


@pytest.mark.parametrize(("game", "lesson"), [("dogs", "house"), ("maze", "race")])
def test_on_every_shipped_map(hall, open_page, tmp_path, game, lesson):
    bot = tmp_path / "bot.py"
    bot.write_text(solution(game, lesson) + WHIMS)
    page = open_editor(open_page, hall, f"{game}/")
    write(page, bot.read_text())
    in_browser, in_terminal = [], []
    for number, trial_map in enumerate(find_game(game).simulator.maps):
        seeds = [10 * number + 1, 10 * number + 2]
        flags = ["--map", trial_map.id, "--seeds", "{}-{}".format(*seeds), "--json"]
        in_terminal += json.loads(hall.manage("trial", game, bot, *flags).stdout)["scores"]
        page.locator("#map").select_option(trial_map.id)
        for seed in seeds:
            page.locator("#seed").fill(str(seed))
            press(page, "Run")
            in_browser.append(shown_score(page, seed))
    # The page shows one decimal, and a turn is worth more than that.
    assert in_browser == pytest.approx(in_terminal, abs=0.051)
    assert len(set(in_terminal)) > 3
