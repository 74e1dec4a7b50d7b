"""The example game, as a package that the hall knows only by `GAMEHALL_GAMES`."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser import OUTAGE, PHONE, TRICKY_NAME, serious_barriers
from testkit.layout import scrolls_sideways
from testkit.nights import ScriptedNight
from testkit.server import ROOT
from testkit.visits import start_odd_one, tap_the_odd_one

EXAMPLE = ROOT / "examples/odd-one"


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_GAMES": "odd_one", "PYTHONPATH": str(EXAMPLE)})


def test_two_play_and_a_restart_keeps_the_score(hall, open_page):
    anna, ben = open_page(device=PHONE, allow=OUTAGE), open_page(allow=OUTAGE)
    start_odd_one(anna, hall.lan_url, TRICKY_NAME)
    start_odd_one(ben, hall.lan_url, "Ben")
    tap_the_odd_one(anna)
    expect(ben.locator("#standings li")).to_have_text([f"{TRICKY_NAME}3 points", "Ben0 points"])
    assert not scrolls_sideways(anna)
    assert serious_barriers(anna) == []

    hall.restart()
    tap_the_odd_one(ben)
    anna.goto(f"{hall.lan_url}/leaderboards/?board=odd-one")
    expect(anna.get_by_role("row").filter(has_text=TRICKY_NAME)).to_contain_text("3")


def test_it_is_a_stage_of_a_night(hall, open_page):
    night = ScriptedNight(hall, {"odd_one": {"rounds": 2}})
    anna = open_page(hall.lan_url + night.path, device=PHONE)
    anna.get_by_label("Your name").fill("Anna")
    anna.keyboard.press("Enter")
    night.bulletin(until=lambda bulletin: bulletin["standings"])
    night.order("start", stage=night.keys[0])
    anna.wait_for_url(re.compile("/odd-one/"))
    tap_the_odd_one(anna)

    screen = open_page(f"{hall.lan_url}{night.path}screen")
    expect(screen.frame_locator("iframe").locator("#standings")).to_contain_text("Anna")
    night.order("finish", stage=night.keys[0])
    anna.wait_for_url(hall.lan_url + night.path)
    assert night.bulletin(until=lambda bulletin: bulletin["over"])["standings"][0]["points"] == 1


def test_the_tutorial_quotes_the_example_as_it_is():
    tutorial = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".js", ".html")]
    lines = {line.strip() for file in files for line in file.read_text("utf-8").splitlines()}
    quoted = "".join(re.findall(r"```(?:python|js|html)\n(.*?)```", tutorial, re.DOTALL))
    assert quoted
    assert {line.strip() for line in quoted.splitlines()} - lines <= {"..."}
