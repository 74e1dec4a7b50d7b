import pytest

from chess_app.tests.driving import begin
from chess_app.tests.people import Person
from testkit.browser import type_login
from testkit.nights import ScriptedNight
from testkit.server import ADMIN

pytestmark = pytest.mark.slow


def test_every_page_of_the_hall_itself(hall, tour):
    account, guest = Person(hall, has_account=True), Person(hall, "Bo")
    visitor = tour.open()
    tour.walk(visitor, "/", r"/(accounts|leaderboards|language|join)/")
    tour.visit(visitor, "/join/", "/night/", "/nowhere", "/workshop/games/gone/")
    tour.visit(visitor, "/template/500.html", "/template/hall/turned_away.html")

    page = tour.open(account.client)
    tour.walk(page, "/profile/", r"/(profile|accounts)/")
    tour.visit(page, "/profile/name/", "/accounts/logout/", "/profile/")
    page.locator("form[action^='/profile/keys/'] input[name=name]").first.fill("Laptop")
    page.keyboard.press("Enter")
    page.wait_for_url("**/profile/keys/")
    tour.look(page)

    night = ScriptedNight(hall, {"maze.flags": {"house_level": 1, "minutes": 10}}, account.client)
    tour.visit(visitor, night.path)
    night.join_all(["Cy", "Di"])
    night.order("start", stage=night.keys[0])
    tour.visit(page, night.path, f"{night.path}screen/", f"/night/stages/{night.keys[0]}/games")

    begin(guest.client, username="Bo")
    hall.admin_client()
    page = tour.open(guest.client)
    tour.visit(page, "/accounts/signup/", "/profile/not-you/", "/accounts/login/")
    type_login(page, **ADMIN)
    page.wait_for_url("**/accounts/history/**")
    tour.look(page)

    hall.sql("update gamehall_player set banned = true where id = ?", account.id)
    tour.visit(tour.open(account.client), "/workshop/dogs/")
    tour.assert_clean("hall")
