"""A drawn town on the pages that offer it."""

import pytest
from playwright.sync_api import expect

from dogs.tests.client import Api
from dogs.tests.own_maps.authors import StoredTown, a_town, new_account
from testkit.browser import PHONE, open_with_cookies
from testkit.layout import scrolls_sideways
from tests.workshop.pages import agree, press, wait_for_python

LONGEST_NAME = "W" * 100


@pytest.mark.slow
def test_a_bot_goes_live_on_its_author_s_town_and_in_a_room_on_another_s(hall, open_page):
    own, foreign = (StoredTown(new_account(hall), a_town(name)) for name in ("Yard", "Park"))
    api = Api(hall)
    page = open_with_cookies(
        open_page, own.client, f"{hall.lan_url}/workshop/dogs/", allow="status of 404"
    )
    wait_for_python(page).locator("#map").select_option(label="Yard")
    page.get_by_text("Go live", exact=True).click()
    status = page.locator("#live-status")
    press(page, "Send it in")
    expect(status).to_have_text("This town has no public room. Type a room code.")

    page.locator("#room").fill("YARD")
    press(page, "Send it in")
    agree(page)
    expect(status).to_contain_text("Your bot is live")
    assert len(api.join(map_id=own.edition, room="YARD").state()["players"]) == 2
    press(page, "Take it out")

    rex = api.join(map_id=foreign.edition, room="PARK")
    page.locator("#room").fill("PARK")
    press(page, "Send it in")
    expect(status).to_contain_text("Your bot is live")
    assert len(rex.state()["players"]) == 2
    expect(page.locator("#map")).to_have_value(own.id)


def test_the_longest_name_fits_a_phone_wherever_the_town_is_chosen(hall, open_page):
    town = StoredTown(new_account(hall), a_town(LONGEST_NAME))
    page = open_with_cookies(open_page, town.client, f"{hall.lan_url}/night/", device=PHONE)
    page.locator(".playlist summary").first.tap()
    page.locator(".playlist select").first.select_option(label=LONGEST_NAME)
    assert not scrolls_sideways(page)
    press(page, "Open the night")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_visible()
    assert not scrolls_sideways(page)
    for path in ("leagues/", "dogs/"):
        page.goto(f"{hall.lan_url}/workshop/{path}")
        expect(page.locator("main")).to_contain_text(LONGEST_NAME)
        assert not scrolls_sideways(page), path
