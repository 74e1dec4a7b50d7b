import pytest

from testkit.server import post_form
from tests.hosting.managing import back_up

pytestmark = pytest.mark.slow


def link(hall, purpose):
    [(code,)] = hall.sql("select code from gamehall_onetimecode where purpose = ?", purpose)
    return f"/{purpose}/?code={code}"


def test_every_page_of_running_a_hall(hall, tour):
    visitor = tour.open()
    tour.visit(visitor, link(hall, "setup"), "/invitation/?code=void")
    manager = hall.admin_client()
    post_form(manager, "/hall/manage/teachers", {"action": "invite", "name": "Ms Roth"})
    tour.visit(visitor, link(hall, "invitation"))
    recovery = hall.manage("recover").stdout
    tour.visit(visitor, "/recover/" + recovery.partition("/recover/")[2].split()[0])

    page, restore = tour.open(manager), f"/hall/manage/restore/?backup={back_up(manager)}"
    tour.visit(page, "/hall/join/", "/hall/manage/devices/", restore, "/hall/manage/")
    tour.visit(page, "/template/hosting/stopped.html")
    tour.assert_clean("hosting")
