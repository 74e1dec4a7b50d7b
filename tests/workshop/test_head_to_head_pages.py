"""A teacher's browser plays a small head-to-head league, and a pupil watches why they lost."""

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.layout import scrolls_sideways
from testkit.waiting import wait_until
from tests.workshop.head_to_head import RIVALS, by_the_rules
from tests.workshop.leagues import hand_in, named_client
from tests.workshop.pages import agree, press

pytestmark = pytest.mark.slow

LONG_MS = 500_000
BOTS = {
    "Ada": RIVALS.starter,
    "Bo": "def turn(state):\n    return 'L'",
    "Cy": "def turn(state):\n    return secret_plan",
}
PLAYED = "select id, sun_score, moon_score from workshop_game where is_played"


def test_a_league_is_played_resumed_watched_and_has_its_final(hall, open_page):
    teacher = named_client(hall, "Ms Roth")
    page = open_with_cookies(
        open_page, teacher, f"{hall.lan_url}/workshop/leagues/?game=dogs", full_graphics=False
    )
    page.get_by_role("link", name="Head to head").click()
    page.get_by_label("Games for each bot").fill("4")
    press(page, "Open the league")
    expect(page.get_by_text("0 bots handed in")).to_be_visible()
    url, pupils = page.url, {name: named_client(hall, name) for name in BOTS}
    for name, source in BOTS.items():
        hand_in(pupils[name], url.split("/")[-2], source, mode="rivals")
    with page.expect_response("**/wave", timeout=LONG_MS) as asked:
        press(page, "Start")
        agree(page)
    wave = asked.value.json()
    wait_until(lambda: hall.sql(PLAYED), timeout_s=LONG_MS / 1000)
    page.reload()
    final = page.get_by_role("link", name="Show the final")
    expect(final).to_be_visible(timeout=LONG_MS)

    stored, pairing = {pk: scores for pk, *scores in hall.sql(PLAYED)}, wave["pairings"][0]
    assert [stored[game["id"]] for game in pairing["games"]] == [
        game["outcome"]["scores"] for game in by_the_rules(wave, pairing)
    ]
    expect(page.locator("#podium li")).to_have_count(2)
    expect(page.locator("#standings .house")).to_have_count(4)

    phone = open_with_cookies(open_page, pupils["Cy"], url, device=PHONE, full_graphics=False)
    assert (serious_barriers(phone), scrolls_sideways(phone)) == ([], False)
    phone.locator("tr.mine").get_by_role("link", name="4 games").click()
    expect(phone.get_by_text("Lost to House")).to_have_count(4)
    assert (serious_barriers(phone), scrolls_sideways(phone)) == ([], False)
    phone.get_by_role("link", name="Watch").first.click()
    expect(phone.locator("#sides")).to_contain_text("Failed in turn 1, in line 2: Error")
    expect(phone.locator("#sides pre")).to_contain_text("return secret_plan")
    phone.get_by_role("link", name="Standings").click()
    phone.locator("tr", has_text="Ada").get_by_role("link").click()
    phone.get_by_role("link", name="Watch").first.click()
    expect(phone.locator("#scrubber")).to_have_attribute("max", "1200")

    final.click()
    expect(page.get_by_role("button", name="Start")).to_be_enabled(timeout=LONG_MS)
    press(page, "Start")
    page.locator("#scrubber").press("End")
    page.locator("#step-back").dispatch_event("click")
    page.locator("#play").dispatch_event("click")
    expect(page.locator("#curtain h1")).to_have_text("Ada wins!")
