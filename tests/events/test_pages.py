"""For every kind of event, in a browser: its page and its big screen follow every change."""

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, TRICKY_NAME, open_with_cookies, serious_barriers
from testkit.layout import scrolls_sideways
from tests.events.kinds import Tournament
from tests.events.served import Served, agree, press


@pytest.fixture
def cup(kind_class, hall):
    return Served(hall, kind_class)


def test_an_organiser_keeps_order_on_a_phone_and_no_page_polls(cup, hall, open_page):
    organiser = open_with_cookies(
        open_page, cup.organiser.client, cup.lan_url, device=PHONE, allow="status of 400"
    )
    rude = open_with_cookies(open_page, cup.join("Rude").client, cup.lan_url, device=PHONE)
    screen = open_page(f"{cup.lan_url}screen/")
    expect(screen.locator("#standings")).to_contain_text("Rude")
    requests = []
    for page in (rude, screen):
        page.on("request", lambda r: r.resource_type == "fetch" and requests.append(r.url))
    cup.join("W" * 20)

    dialog = organiser.get_by_role("dialog")
    press(organiser.locator("#roster"), "Rude")
    dialog.get_by_label("Their name here").fill("w" * 20)
    press(dialog, "Rename")
    expect(dialog.get_by_role("alert")).to_contain_text("already")
    dialog.get_by_label("Their name here").fill(TRICKY_NAME)
    press(dialog, "Rename")
    expect(rude.locator("tr.mine")).to_contain_text(TRICKY_NAME)
    expect(screen.locator("#standings")).to_contain_text(TRICKY_NAME)

    press(organiser.locator("#roster"), TRICKY_NAME)
    press(dialog, "Remove")
    agree(organiser)
    expect(rude.get_by_text("The organiser has removed you")).to_be_visible()
    expect(screen.locator("#standings")).not_to_contain_text(TRICKY_NAME)
    press(dialog, "Let back in")
    press(dialog, "Close")
    expect(rude.get_by_role("button", name="Withdraw")).to_be_visible()

    press(organiser, "Lock against new joins")
    expect(screen.get_by_text("nobody new can join")).to_be_visible()
    assert requests == []
    press(rude, "Withdraw")
    agree(rude)
    expect(organiser.locator("#roster")).to_contain_text("withdrawn")
    press(rude, "Come back")
    expect(rude.locator("tr.mine")).to_be_visible()
    for page in (organiser, rude):
        assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)
    assert serious_barriers(screen) == []


def test_every_page_hears_of_the_end_and_of_a_deletion(cup, hall, open_page):
    ada = open_with_cookies(open_page, cup.join("Ada").client, cup.lan_url, allow="status of 404")
    organiser = open_with_cookies(
        open_page, cup.organiser.client, cup.lan_url, allow="status of 404"
    )
    press(organiser, "End now")
    agree(organiser)
    expect(ada.locator("#status")).to_contain_text("is over")
    expect(ada.get_by_role("button", name="Withdraw")).to_be_hidden()
    press(organiser, "Delete")
    agree(organiser)
    expect(organiser).to_have_url(f"{hall.lan_url}/")
    expect(ada.get_by_role("alert")).to_contain_text("There is no game night, tournament or league")


def test_a_tournaments_table_prints_alone(hall, open_page):
    cup = Served(hall, Tournament)
    cup.join("Ada")
    page = open_with_cookies(open_page, cup.organiser.client, cup.lan_url)
    expect(page.locator("#roster")).to_be_visible()
    page.emulate_media(media="print")
    assert [each.get_attribute("id") for each in page.locator(".card:visible").all()] == [
        "crosstable"
    ]
