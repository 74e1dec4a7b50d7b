import pytest
from playwright.sync_api import expect

from chess_app.tests.people import Person
from maze.tests.sockets import join, new_room, room_socket
from testkit.nights import ScriptedNight
from testkit.waiting import wait_until
from tests.playing import run_out
from tests.workshop.pages import press

pytestmark = pytest.mark.slow


def test_every_page_of_dogs_and_the_maze(hall, tour):
    ada = Person(hall, has_account=True)
    page = tour.open(ada.client)
    tour.visit(page, "/dogs/watch/", "/dogs/rivals/", "/dogs/rivals/watch/", "/dogs/api/")
    tour.visit(page, "/maze/vr", "/dogs/maps/")
    with page.expect_navigation():
        press(page, "Draw a town")
    tour.look(page)
    for game, in_play in (("dogs", "#score"), ("maze", "#crosshair")):
        tour.visit(page, f"/{game}/")
        press(page, "Play")
        expect(page.locator(in_play)).to_be_visible()
        tour.look(page)

    room, arena = new_room(hall, size=3), new_room(hall, mode="flags")
    with room_socket(hall, room) as socket:
        replay = run_out(socket, *join(socket, "Runner"))["replayUrl"]
    wait_until(lambda: ada.client.get(replay).is_success)
    tour.visit(page, replay, f"/maze/rounds/?room={room}")
    tour.visit(page, f"/maze/?room={arena}", f"/maze/flags/screen/{arena}/")

    night = ScriptedNight(hall, {"maze": {"rounds": 1, "size": 3, "round_minutes": 10}})
    night.join("Bo")
    night.order("start", stage=night.keys[0])
    tour.visit(page, f"/maze/screen/{night.keys[0]}/")
    tour.assert_clean("dogs and maze")
