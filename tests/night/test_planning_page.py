"""An organiser makes a playlist by touch and by keyboard, and changes it while it is played."""

import re

from playwright.sync_api import expect

from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.gestures import double_tap
from testkit.layout import scrolls_sideways
from testkit.nights import ScriptedNight, plan_playlist


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_playlist_is_edited_on_a_phone_and_outlasts_a_mistake(hall, open_page):
    page = open_page(f"{hall.lan_url}/night/", device=PHONE, allow="status of 400")
    titles, total = page.locator("#playlist b"), page.locator("#total")
    expect(button(page, "One hour")).to_have_attribute("aria-pressed", "true")
    stages_in_an_hour = titles.count()
    button(page, "Two hours").tap()
    expect(total).to_contain_text(f"{titles.count()} stages")
    assert titles.count() > stages_in_an_hour
    assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)

    rows = plan_playlist(page, "Dogs hunt", "Chess challenge", "Dogs hunt", "Maze rounds")
    double_tap(button(page, "Remove: 2. Chess challenge"))
    button(page, "Move up: 3. Maze rounds").press("Enter")
    page.keyboard.press("Enter")
    expect(titles).to_have_text(["Maze rounds", "Dogs hunt", "Dogs hunt"])
    rows.last.locator("summary").tap()
    rows.last.get_by_label("Seconds").fill("77")
    button(page, "Move up: 3. Dogs hunt").tap()
    expect(rows.nth(1).locator("small")).to_contain_text("1:17")
    expect(total).to_contain_text("3 stages")

    button(page, "One hour").tap()
    button(page, "Cancel").tap()
    page.get_by_label("Your name").fill("Ms Roth")
    page.get_by_label("Title").fill("✓")
    button(page, "Open the night").tap()
    expect(page.get_by_text("A title cannot hold")).to_be_visible()
    page.get_by_label("Title").fill("Friday")
    page.locator("#offers").get_by_text("Dogs hunt").tap()
    button(page, "Open the night").tap()
    settings = page.locator("#stages h3 + p")
    expect(settings).to_contain_text(["rounds", "1:17", "3:00", "3:00"])


def test_an_organiser_chooses_what_comes_next_and_adds_one_more(tally_hall, open_page):
    night = ScriptedNight(tally_hall, {f"tally:{n}": {"seconds": 600 + n} for n in range(1, 13)})
    al = night.join("Al")
    host = open_with_cookies(open_page, night.host, tally_hall.lan_url + night.path, device=PHONE)
    near = host.locator("#near-stages h3 + p")
    button(host, "Start").tap()
    expect(button(host, "Finish now")).to_be_visible()
    host.get_by_text("Later (10)").tap()
    button(host.locator("#stages li", has_text="609 seconds"), "Play next").tap()
    expect(near).to_have_text(["601 seconds", "609 seconds"])

    night.order("end")
    expect(host.locator("#status")).to_contain_text("The night is over")
    at_the_podium = open_with_cookies(open_page, al, tally_hall.lan_url + night.path)
    button(host, "One more!").tap()
    host.locator("#one-more").get_by_label("Stage").select_option(label="Presence")
    host.locator("#one-more fieldset:enabled").get_by_label("Seconds").fill("700")
    assert (serious_barriers(host), scrolls_sideways(host)) == ([], False)
    double_tap(button(host, "Add to the night"))
    expect(near).to_have_text(["700 seconds"])
    expect(host.locator("#status")).to_have_text("Up next: Presence (13 of 13)")
    button(host, "Start").tap()
    expect(at_the_podium).to_have_url(re.compile("/tally/"))
