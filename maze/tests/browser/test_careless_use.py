"""The maze in the hands of a hurried class."""

import json
import time

import pytest
from playwright.sync_api import expect

from maze.rules.grid import Maze, cell_at
from maze.tests.drawings import strides, way_out
from maze.tests.driving import enter, peek, place_of, until, walk, way_from_here
from maze.tests.sockets import join, new_room, refusal_of, room_socket, stand, standings
from testkit.browser import OUTAGE, PHONE
from testkit.gestures import centre_of, one_gesture, second_tab
from testkit.layout import texts_in_view
from testkit.waiting import wait_until

TINY = {"viewport": {"width": 400, "height": 300}, "device_scale_factor": 0.5}


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_GAMES": "maze"})


class Rival:
    """A program in the room, which keeps an honest pace."""

    def __init__(self, socket):
        self.socket = socket
        rows, self.me = join(socket, "Rex")
        self.way = way_out(Maze(rows), cell_at(self.me["x"], self.me["z"]))

    def walk(self, goals):
        for x, z in strides((self.me["x"], self.me["z"]), goals):
            self.me |= {"x": x, "z": z}
            self.socket.call("playerSendsUpdates", stand(self.me))
            time.sleep(0.05)

    def shoot(self, x, z):
        shot = {"startPoint": self.me, "endPoint": {"x": x, "y": 1, "z": z}}
        wait_until(lambda: refusal_of(self.socket, "playerShoots", shot) is None)


def test_a_phone_that_is_zapped_while_tapping_stays_in_the_room_and_sees_the_rounds_end(
    hall, open_page
):
    code, size = new_room(hall, size=3), {"width": 390, "height": 664}
    page = open_page(f"{hall.lan_url}/maze/?room={code}", device=PHONE | {"viewport": size})
    enter(page, "Tia")
    with room_socket(hall, code) as socket:
        rex = Rival(socket)
        rex.walk(rex.way[:2])
        walk(page, way_from_here(page)[:3])
        until(page, "!session.isShielded")
        fire = centre_of(page.locator("#fire"))
        with one_gesture(page):
            rex.shoot(*place_of(page))
            while page.locator("#menu").is_hidden():
                page.touchscreen.tap(*fire)
            page.touchscreen.tap(*fire)
        expect(page.locator("#message")).to_have_text("Rex zapped you.")

        rex.walk(rex.way[2:])
        wait_until(lambda: "Rex escaped in" in "".join(texts_in_view(page.locator("#headline"))))
        expect(page.locator("#menu")).to_be_hidden()

    page.set_viewport_size({"width": 664, "height": 330})
    page.get_by_role("button", name="Options").tap()
    wait_until(lambda: texts_in_view(page.get_by_role("button", name="Resume")))


def test_a_closed_tab_leaves_no_twin_and_a_reload_keeps_the_minimap(hall, open_page):
    code = new_room(hall, size=5)
    first = open_page(f"{hall.lan_url}/maze/?room={code}", device=TINY)
    enter(first, "Ada")
    walk(first, way_from_here(first)[:3])
    until(first, "session.body.speed < 0.001")
    place, seen = place_of(first), first.evaluate("sessionStorage['maze.minimap']")
    first.reload()
    until(first, "session.canMove && document.querySelector('#hud').dataset.mode === 'player'")
    assert first.evaluate("sessionStorage['maze.minimap']") == seen

    second = second_tab(first)
    first.close()
    enter(second)
    assert place_of(second) == pytest.approx(place, abs=0.02)
    with room_socket(hall, code) as sam:
        join(sam, "Sam", "spectator")
        assert standings(sam) == ["Ada"]

    enter(second_tab(second))
    expect(second.locator("#message")).to_contain_text("in another window")


def test_a_held_network_is_reported_and_pulls_nobody_back(hall, network_to, open_page):
    network = network_to(hall)
    page = open_page(f"{network.lan_url}/maze/?room={new_room(hall)}", device=TINY, allow=OUTAGE)
    enter(page, "Bo")
    until(page, "session.canMove")
    peek(page, "void connection.socket.on('serverCorrectsPosition', () => (window.pulled = true))")
    with network.held():
        until(page, "session.isStalled")
        place = place_of(page)
        page.keyboard.down("w")
        wait_until(lambda: texts_in_view(page.get_by_text("No connection")))
        expect(page.locator("#ping")).to_have_text("–")
        assert place_of(page) == place
    expect(page.get_by_text("No connection")).to_be_hidden()
    wait_until(lambda: place_of(page) != place)
    assert not page.evaluate("window.pulled")


def test_a_private_room_made_on_the_zapped_card_takes_the_runner_out_of_the_public_one(
    hall, open_page
):
    page = open_page(f"{hall.lan_url}/maze/", device=TINY)
    enter(page, "Zed")

    def hear(event, *given):
        """A real death and a round's end take half a minute, so the page is handed their events."""
        listeners = f"connection.socket.listeners('{event}')"
        peek(page, f"{listeners}.forEach((listen) => listen(...{json.dumps(given)}))")

    hear("youAreDead", {"killer": "Rex", "victim": "Zed"})
    page.get_by_text("Make a private room").click()
    page.get_by_role("button", name="Make the room").click()
    page.get_by_role("button", name="Done").click()
    hear("roundFinished", [], False, {"winner": None, "durationMs": 1, "nextRoundInMs": 1})
    expect(page.locator("#menu")).to_be_visible()
    enter(page)
    assert page.url.endswith(f"?room={peek(page, 'connection.request.code')}")
