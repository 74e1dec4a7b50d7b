"""A pupil's bot for a team mode, in the editor and beside `gamehall match`."""

import json

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from gamehall.workshop.simulators import find_game
from testkit.browser import PHONE, serious_barriers
from testkit.layout import scrolls_sideways
from tests.workshop.clients import edit, guest, new_league, order
from tests.workshop.head_to_head import RIVALS, HeadToHead, play_in_step
from tests.workshop.pages import code_in, open_editor, press, run, wait_for_python, write
from tests.workshop.playing import play

LONG_MS = 300_000
# Its moves depend on its own `random`, its own globals and the order in which it made objects.
ROAMER = """import random
from random import choice
class Way:
    def __init__(self, move): self.move = move
ways, turns = {Way(move) for move in "LRUD"}, 0
def turn(state):
    global turns
    turns += 1
    print("dog", state["me"].get("id"), "turn", turns)
    if state["me"]["speed"] == [0, 0] or random.random() < 0.05 or hash(Way("")) % 50 == 0:
        return choice(list(ways)).move
"""


@pytest.fixture
def on_the_command_line(tmp_path):
    """Gives a seed's two outcomes, with the first bot as Sun and then as Moon."""

    def match(*bots, seed):
        for number, bot in enumerate(bots):
            (tmp_path / f"{number}.py").write_text(bot)
        named = [b if b.startswith("house:") else f"{tmp_path}/{n}.py" for n, b in enumerate(bots)]
        call_command("match", "dogs", *named, f"--seeds={seed}", f"--replay={tmp_path}/game.json")
        return [
            game["outcome"] for game in json.loads((tmp_path / "game.json").read_text())["games"]
        ]

    return match


def test_games_in_step_in_one_python_end_as_on_the_command_line(on_the_command_line):
    plan = {"setup": RIVALS.maps[0].setup, "seed": 5}
    plans = [plan | {"players": players} for players in ([0, 1], [1, 0])]
    played = play_in_step(RIVALS.simulation, [ROAMER, RIVALS.starter], plans)
    expected = on_the_command_line(ROAMER, RIVALS.starter, seed=5)
    assert [game["outcome"] for game in played] == expected
    assert all(sum(outcome["scores"]) for outcome in expected)


def test_classic_trials_in_step_score_as_they_do_alone():
    classic, quiet = find_game("dogs").simulator, ROAMER.replace("print(", "(")
    plans = [{"setup": classic.maps[0].setup, "seed": seed, "players": [0]} for seed in range(4)]
    scores = [
        game["outcome"]["scores"] for game in play_in_step(classic.simulation, [quiet], plans)
    ]
    assert scores == [[play("dogs", quiet, seed=seed)["score"]] for seed in range(4)]
    assert scores != [[0]] * 4


def test_each_mode_has_its_own_draft_and_its_own_leagues(db):
    anna = guest("Anna")
    edit(anna, "# classic")
    work = anna.get("/workshop/dogs/modes/rivals/").context["work"]
    assert work["draft"]["source"] == RIVALS.starter
    edit(anna, "# rivals", token=work["token"])
    assert order(anna, "stored").json()["draft"]["source"] == "# classic"
    assert order(anna, "stored", lesson="rivals").json()["draft"]["source"] == "# rivals"
    assert anna.get("/workshop/dogs/modes/flags/").status_code == 404

    classic, teams = new_league(anna), HeadToHead(anna).event
    refused = order(anna, "hand-in", code=classic.code, lesson="rivals")
    assert refused.json()["code"] == "otherMode"
    assert "plays Rivals" in order(anna, "hand-in", code=teams.code, lesson="").content.decode()
    assert order(anna, "hand-in", code=teams.code, lesson="rivals").status_code == 200
    for league, offered in ((classic, ["# classic"]), (teams, ["# rivals", "# classic"])):
        bots = anna.get(league.get_absolute_url()).context["bots"]
        assert [bot["source"] for bot in bots.values()] == offered


def shown_scores(page, seed, side):
    """Of the game that Run plays, by side."""
    page.get_by_label("Your side").select_option(side)
    page.get_by_label("Seed", exact=True).fill(str(seed))
    press(page, "Run")
    outcome = page.locator("#outcome")
    expect(outcome).to_contain_text(f"Seed {seed} as {side}: ", timeout=LONG_MS)
    own, _, other = outcome.text_content().split()[-3:]
    return [int(own), int(other)] if side == "Sun" else [int(other), int(own)]


@pytest.mark.slow
def test_a_pupil_plays_the_house_and_a_version_and_gets_the_command_lines_results(
    hall, open_page, on_the_command_line
):
    page = open_editor(open_page, hall, "dogs/modes/rivals/", device=PHONE, full_graphics=False)
    assert code_in(page).strip() == RIVALS.starter.strip()
    write(page, ROAMER)
    page.locator("#rival").select_option("House 3")
    expect(page.locator("#idea")).to_contain_text(str(RIVALS.house_ideas[2]))
    expected = on_the_command_line(ROAMER, "house:3", seed=2)
    assert shown_scores(page, 2, "Moon") == expected[1]["scores"]

    page.locator("#scrubber").press("Home")
    expect(page.locator("#printed")).to_have_text("dog 2 turn 1")
    page.get_by_label("Member of your team").select_option("Member 2")
    expect(page.locator("#printed")).to_have_text("dog 3 turn 1")

    page.locator("#rival").select_option("Starter code")
    expected = on_the_command_line(ROAMER, RIVALS.starter, seed=2)
    assert shown_scores(page, 2, "Sun") == expected[0]["scores"]

    run(page, "def turn(state):\n    if state['time'] == 300:\n        return 1 / 0")
    expect(page.locator("#fault h3")).to_have_text("A problem in line 3")
    expect(page.locator("#outcome")).to_have_text("Seed 2 as Sun: your bot failed.")
    expect(page.locator("#turn-number")).to_have_text("Turn 4")
    press(page, "Match")
    expect(page.locator("#compare-verdict")).to_contain_text("Not yet.", timeout=LONG_MS)
    expect(page.locator("#compare-detail")).to_contain_text("won 0, drew 0 and lost 20")
    expect(page.locator("#compare-detail")).to_contain_text("between 0 and 28 games of 100")
    page.get_by_role("button", name="Seed 7 as Moon").click()
    expect(page.locator("#outcome")).to_have_text("Seed 7 as Moon: your bot failed.")
    assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)

    page.get_by_role("link", name="Classic").click()
    assert code_in(wait_for_python(page)).strip() == find_game("dogs").simulator.starter.strip()
