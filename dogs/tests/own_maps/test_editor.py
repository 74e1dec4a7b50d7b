import json

import pytest
from playwright.sync_api import expect

from dogs.tests.client import Api
from dogs.tests.own_maps.authors import StoredTown, a_town, new_account
from dogs.tests.own_maps.pages import begin_town, draw_small_town, on_screen, save_town, stroke
from dogs.tests.pages import TINY, join_from_menu, owner_behind
from testkit.browser import PHONE, TRICKY_NAME, open_with_cookies, serious_barriers
from testkit.gestures import finger_on, second_tab
from testkit.layout import scrolls_sideways

STREET = {"x0": 0, "y0": 0, "x1": 8}


@pytest.fixture
def author(hall):
    return new_account(hall)


def stored(author, page):
    path = page.url[page.url.index("/dogs/") :]
    return author.get(f"{path}download").json()["maps"][0]


def test_a_drawn_town_is_played_at_once_and_a_friend_follows_by_its_code(hall, author, open_page):
    page, api = open_with_cookies(open_page, author), Api(hall)
    map_id = draw_small_town(page, hall, TRICKY_NAME)
    expect(page.locator("#verdict")).to_have_text("Nothing is wrong with this town.")
    assert stored(author, page)["roads"] == [STREET, {"x0": 8, "y0": 0, "y1": 2}]

    editor_url = page.url
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("radio", name=TRICKY_NAME)).to_be_checked()
    page.set_viewport_size(TINY["viewport"])
    page.get_by_role("button", name="Play", exact=True).click()
    owner_behind(page, api)
    assert f"?map={map_id}-2&room=" in page.url

    editor = second_tab(page, editor_url)
    editor.get_by_role("button", name="Delete").click()
    editor.get_by_role("alertdialog").get_by_role("button", name="Delete").click()
    expect(editor.get_by_text("You have no town yet.")).to_be_visible()
    friend = open_page(f"{hall.lan_url}/dogs/?room={page.url[-6:]}", device=TINY)
    assert len(join_from_menu(friend, api, "Friend").names()) == 2
    expect(friend).to_have_url(page.url)


def test_keyboard_findings_and_undo(hall, author, open_page):
    page = open_with_cookies(open_page, author)
    begin_town(page, hall)
    page.get_by_role("application").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter", "Shift+ArrowRight", "Enter"):
        page.keyboard.press(key)
    stroke(page, "Building", (2, -1), (4, 1))
    expect(page.locator("#findings li")).to_have_text(
        [
            "1. Road 2: Cannot be reached from the first road",
            "2. Building 1: Stands on the road 1",
        ]
    )
    expect(page.locator("#marks text")).to_have_text(["1", "2"])
    assert serious_barriers(page) == []

    page.get_by_role("button", name="1. Road 2").click()
    expect(page.locator("#cursor")).to_have_text("x 3, y 2 · Road 2")
    page.keyboard.press("Delete")
    expect(page.locator("#findings li")).to_have_count(1)
    for key in ("Control+z", "Control+z", "Control+z", "Control+y"):
        page.keyboard.press(key)
    page.get_by_label("Thing 1: points").fill("-1")
    expect(page.get_by_label("Thing 1: points")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Thing 1: points").fill("7")
    save_town(page)
    town = stored(author, page)
    assert (town["roads"], town["buildings"]) == ([STREET, {"x0": 0, "y0": 2, "x1": 5}], [])
    assert town["lootTypes"][0] == {"name": "bone", "value": 7}


def test_a_phone_draws_by_taps_and_by_dragging(hall, author, open_page):
    page = open_with_cookies(open_page, author, f"{hall.lan_url}/dogs/maps/", device=PHONE)
    assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)
    begin_town(page, hall)
    for point in ((0, 0), (0, 3)):
        page.touchscreen.tap(*on_screen(page, *point))
    two_steps_px = on_screen(page, 0, 2)[1] - on_screen(page, 0, 0)[1]
    with finger_on(page.locator("#board"), down=two_steps_px):
        pass
    save_town(page)
    drawn = [{"x0": 0, "y0": 0, "y1": 3}, {"x0": 4, "y0": 0, "y1": 2}]
    assert stored(author, page)["roads"] == [STREET, *drawn]
    assert not scrolls_sideways(page)


def test_unsaved_work_outlasts_a_reload_and_a_save_in_another_tab(hall, author, open_page):
    town = StoredTown(author, a_town(music="waltz"))
    first = open_with_cookies(open_page, author, hall.lan_url + town.path)
    second = second_tab(first)
    first.on("dialog", lambda dialog: dialog.accept())
    for tab, name in ((first, "First"), (second, "Second")):
        tab.get_by_label("Name of the town").fill(name)
    first.reload()
    expect(first.get_by_label("Name of the town")).to_have_value("First")
    save_town(second)

    first.get_by_role("button", name="Save", exact=True).click()
    expect(first.locator("#conflict")).to_be_visible()
    assert stored(author, first)["name"] == "Second"
    first.get_by_role("button", name="Keep both").click()
    expect(first.get_by_label("Name of the town")).to_have_value("First (copy)")

    town.number = 2
    town.save(a_town("Third", music="waltz"))
    second.get_by_label("Name of the town").fill("Fourth")
    second.get_by_role("button", name="Save", exact=True).click()
    second.get_by_role("button", name="Replace it with mine").click()
    expect(second.locator("#saved")).to_have_text("Saved")
    with second.expect_download() as download:
        second.get_by_role("button", name="Download").click()
    assert json.loads(download.value.path().read_text()) == a_town("Fourth", music="waltz")
