"""The pages, played in Chromium against a real server."""

import pytest
from playwright.sync_api import expect

from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from dogs.tests.pages import TINY, join_from_menu, where_is
from dogs.tests.towns import a_map, across, down, office
from testkit.browser import OUTAGE, PHONE, TRICKY_NAME, serious_barriers
from testkit.waiting import wait_until

pytestmark = pytest.mark.animated

CORNER = a_map(across(0, 0, 4), down(4, 0, 3), map_id="corner", lootTypes=[])
STREET = a_map(across(0, 0, 4), offices=[office(4, 0)], lootTypes=[{"name": "bone", "value": 10}])
CONFIG = {**LOOT_CONFIG, "dogRetirementTime": 600, "maps": [STREET, CORNER]}


@pytest.fixture(scope="module")
def api(start_shared_hall, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), CONFIG)
    return Api(start_shared_hall(*flags, "--no-randomize-spawn-points"))


def test_a_dog_is_steered_round_a_corner_while_a_second_browser_sees_it(api, open_page):
    watcher = open_page(f"{api.hall.lan_url}/dogs/watch/?map=corner", device=TINY)
    player = open_page(f"{api.hall.lan_url}/dogs/", device=TINY)
    player.get_by_label("Corner").check()
    owner = join_from_menu(player, api, TRICKY_NAME)
    tag = watcher.locator(".tag")
    for shown in (tag, watcher.locator("#standings bdi"), player.locator(".tag.own")):
        expect(shown).to_have_text(TRICKY_NAME)

    def is_seen(side):
        box, town = tag.bounding_box(), watcher.locator("canvas.scene").bounding_box()
        return box and (box["x"] + box["width"] / 2 - town["width"] / 2) * side > 20 and box

    before = wait_until(lambda: is_seen(-1))
    player.keyboard.down("ArrowRight")
    wait_until(lambda: where_is(owner) == [4.4, 0])
    player.keyboard.up("ArrowRight")
    player.keyboard.down("s")
    wait_until(lambda: where_is(owner) == [4, 3.4])
    wait_until(lambda: (box := is_seen(1)) and box["y"] > before["y"] + 20)


def test_a_player_delivers_loot_finishes_and_sees_the_record(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/", device=TINY)
    assert serious_barriers(page) == []
    owner = join_from_menu(page, api, TRICKY_NAME)
    wait_until(lambda: owner.state()["lostObjects"])
    page.keyboard.down("d")
    wait_until(lambda: where_is(owner) == [4.4, 0])
    page.keyboard.up("d")
    score = owner.dog()["score"]
    assert score >= 10
    expect(page.locator("#score")).to_have_text(str(score))

    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#result-score")).to_have_text(str(score))
    expect(page.locator("#result-fame .mine th")).to_have_text(TRICKY_NAME)
    assert serious_barriers(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_have_text("0")
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#verdict")).to_contain_text(f"Your best here is {score}")

    page.goto(f"{api.hall.lan_url}/dogs/")
    expect(page.locator(".playing-as bdi")).to_have_text(TRICKY_NAME)
    expect(page.locator("#menu-fame th").first).to_have_text(TRICKY_NAME)


def test_a_phone_steers_by_the_stick_in_a_private_room(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/?map=corner&room=phones", device=PHONE)
    owner = join_from_menu(page, api, "Thumb")
    assert api.join("Friend", "corner", room="PHONES").names() == ["Thumb", "Friend"]
    stick = page.locator(".stick").bounding_box()
    thumb = {"x": stick["x"] + stick["width"] - 12, "y": stick["y"] + stick["height"] / 2}
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb]})
    wait_until(lambda: where_is(owner) == [4.4, 0])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_run_outlives_a_reload_and_a_restart_and_stops_with_the_key(
    start_hall, tmp_path, open_page
):
    config = {"defaultDogSpeed": 0.01, "dogRetirementTime": 20, "maps": [STREET]}
    api = Api(start_hall(*config_flags(tmp_path, config), "--tick-period", 0))
    page = open_page(f"{api.hall.lan_url}/dogs/", device=TINY, allow=OUTAGE)
    owner = join_from_menu(page, api, "Rex")
    page.reload()
    expect(page.locator(".tag.own")).to_have_text("Rex")
    api.hall.stop()
    expect(page.locator("#network-notice")).to_contain_text("Trying again")
    api.hall.start()
    expect(page.locator("#network-notice")).to_be_hidden()
    assert owner.names() == ["Rex"]

    for let_go in (
        lambda: page.keyboard.up("d"),
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        page.keyboard.down("d")
        wait_until(lambda: owner.dog()["speed"] == [0.01, 0])
        let_go()
        wait_until(lambda: owner.dog()["speed"] == [0, 0])

    api.tick(15_000)
    expect(page.locator("#hint")).to_have_text("Run, or your dog retires in 5 s")
    api.tick(5000)
    expect(page.locator("#verdict")).to_have_text("points in 0:20")


def test_a_dash_ends_by_itself(start_hall, tmp_path, open_page):
    api = Api(start_hall(*config_flags(tmp_path, {"maps": [STREET]}), "--tick-period", 0))
    page = open_page(f"{api.hall.lan_url}/dogs/", device=TINY)
    page.get_by_label("90 s dash").check()
    join_from_menu(page, api, "Rex")
    expect(page.locator("#timer")).to_have_text("1:30")
    api.tick(90_000)
    expect(page.locator("#verdict")).to_have_text("points in 1:30")


def test_a_hundred_dogs_take_no_more_draw_calls_than_one(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/watch/?map=corner&room=crowd", device=TINY)
    calls = []
    for newcomers, count in ((1, "1 dog"), (99, "100 dogs")):
        for _ in range(newcomers):
            api.join("Rex", "corner", room="crowd")
        expect(page.locator("#dog-count")).to_have_text(count)
        page.evaluate("new Promise((done) => requestAnimationFrame(done))")
        calls.append(int(page.locator("canvas.scene").get_attribute("data-draw-calls")))
    assert 7 < calls[0] == calls[1]


def test_without_webgl_the_page_says_so(api, open_page):
    page = open_page()
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(f"{api.hall.lan_url}/dogs/")
    expect(page.locator(".overlay").get_by_role("alert")).to_contain_text("needs 3D graphics")


def test_the_api_page_fits_a_phone_and_has_no_barrier(api, open_page):
    page = open_page(f"{api.hall.lan_url}/dogs/api/", device=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_barriers(page) == []
