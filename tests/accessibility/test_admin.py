import pytest

from chess_app.tests.driving import seated
from chess_app.tests.people import Person
from dogs.tests.client import Api

pytestmark = pytest.mark.slow


def test_every_page_of_the_admin(hall, tour):
    ada = Person(hall, has_account=True)
    seated(hall, username="Bo")
    Api(hall).join("Rex")
    tour.visit(tour.open(), "/admin/login/")
    page = tour.open(hall.admin_client())
    tour.walk(page, "/admin/", r"/admin/(live/|\w+/(player|loginsession|game)/|\w+/\w+/$)")
    tour.visit(page, f"/admin/gamehall/player/{ada.id}/delete/", "/admin/gamehall/player/")
    page.locator("#action-toggle").check()
    page.locator("[name=action]").select_option("delete_selected")
    with page.expect_navigation():
        page.locator("[name=index]").click()
    tour.look(page)
    tour.assert_clean("admin")
