"""A lesson in the editor: its hints, its harder goal, and a check against the house."""

from statistics import fmean

import pytest
from playwright.sync_api import expect

from gamehall.workshop.simulators import find_game
from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.layout import scrolls_sideways
from tests.workshop.pages import open_editor, press, write
from tests.workshop.playing import play_lesson
from tests.workshop.solutions import harder_solution, solution

LONG_MS = 300_000


@pytest.mark.slow
def test_hints_come_one_by_one_and_the_harder_goal_follows_a_pass(hall, open_page):
    page = open_editor(open_page, hall, "dogs/lessons/timetable/", device=PHONE)
    shown = page.locator(".hint > :is(p, pre):visible")
    expect(shown).to_have_count(0)
    page.get_by_text("Show a hint").click()
    expect(shown).to_have_count(1)
    page.get_by_text("Show another hint").first.click()
    expect(shown).to_have_count(2)

    expect(page.locator("#actions button:visible")).to_have_text(["Run", "Check", "Versions"])
    press(page, "Check")
    expect(page.locator("#check-verdict")).to_have_text("Not yet. At the office: no.")
    expect(page.locator("#harder")).to_be_hidden()
    for source, words in [(solution, "Try the harder goal"), (harder_solution, "goal too!")]:
        write(page, source("dogs", "timetable"))
        press(page, "Check")
        expect(page.locator("#harder-verdict")).to_contain_text(words)
        expect(page.locator("#harder")).to_be_visible()
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)

    page.locator(".steps").get_by_role("link", name="Workshop").click()
    expect(page.get_by_role("img", name="Harder goal reached")).to_have_count(1)
    expect(page.locator("[aria-current=step]")).to_contain_text("Run to the end of the street")
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)


@pytest.mark.slow
def test_the_last_lesson_is_checked_against_the_house_from_both_sides(hall, open_page):
    lesson, source = find_game("dogs").lesson("league"), solution("dogs", "league")
    page = open_editor(open_page, hall, "dogs/lessons/league/", name="Ben")
    expect(page.locator("#rival")).to_have_value("House 2")
    write(page, "def turn(state):\n    return state['crown']['pos']\n")
    press(page, "Check")
    expect(page.locator("#fault h3")).to_have_text("A problem in line 2")

    write(page, source)
    press(page, "Check")
    lead = fmean(figures["lead"] for figures in play_lesson("dogs", lesson, source))
    passed = f"You passed! Points ahead: {round(lead, 1):g} on average."
    expect(page.locator("#check-verdict")).to_have_text(passed, timeout=LONG_MS)
    page.locator("#check-seeds button").nth(1).click()
    expect(page.locator("#outcome")).to_contain_text("Seed 2 as Moon", timeout=LONG_MS)


def test_the_teachers_guide_reads_on_a_phone(hall, open_page):
    url = f"{hall.lan_url}/workshop/"
    page = open_with_cookies(open_page, hall.admin_client(), url, device=PHONE)
    page.get_by_role("link", name="Teacher’s guide to the course").click()
    last = page.locator("article").last
    last.get_by_text("A solution", exact=True).click()
    expect(last.locator("pre").first).to_be_visible()
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)
