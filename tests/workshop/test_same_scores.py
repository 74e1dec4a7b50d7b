"""One bot, map and seed give one score, in Chromium and on the command line."""

import json

import pytest
from playwright.sync_api import expect

from gamehall.workshop.simulators import find_game
from tests.workshop.pages import open_editor, press, run, shown_score, write
from tests.workshop.quirks import ALIKE, FIXED, PRELUDE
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
    for seed, trial_map in enumerate(find_game(game).simulator.maps, start=1):
        flags = ["--map", trial_map.id, "--seeds", seed, "--json"]
        in_terminal += json.loads(hall.manage("trial", game, bot, *flags).stdout)["scores"]
        page.locator("#map").select_option(trial_map.id)
        page.locator("#seed").fill(str(seed))
        press(page, "Run")
        in_browser.append(shown_score(page, seed))
    # The page shows one decimal, and a turn is worth more than that.
    assert in_browser == pytest.approx(in_terminal, abs=0.051)
    assert len(set(in_terminal)) > 1


def test_python_itself_gives_the_same_values(hall, open_page, tmp_path):
    bot = tmp_path / "bot.py"
    prints = "".join(f"print(repr({expression}))\n" for expression in [*FIXED, *ALIKE])
    # The clock at the end shows that both have counted the same steps.
    bot.write_text(f"{PRELUDE}\n{prints}def turn(state): return ''")
    in_terminal = hall.manage("trial", "dogs", bot, "--seeds", "1").stderr.splitlines()
    page = open_editor(open_page, hall, "dogs/")
    run(page, bot.read_text())
    shown_score(page)
    page.locator("#scrubber").fill("0")
    printed = page.locator("#printed")
    expect(printed).to_contain_text(in_terminal[0])
    assert [*printed.text_content().splitlines(), "Played 1 of 1"] == in_terminal
