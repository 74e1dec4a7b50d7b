"""The hall's own pages under reloads, old tabs and double clicks."""

import pytest
from playwright.sync_api import expect

from testkit.browser import open_with_cookies
from testkit.gestures import second_tab
from testkit.server import fetch_ticket, post_form


@pytest.fixture
def admin(hall, open_page):
    return open_with_cookies(open_page, hall.admin_client())


def test_an_old_tab_does_not_show_the_last_persons_page(hall, admin):
    admin.goto(f"{hall.lan_url}/classes/")
    profile = second_tab(admin, f"{hall.lan_url}/profile/")
    profile.get_by_role("button", name="Log out").click()
    expect(admin).to_have_url(f"{hall.lan_url}/")


def test_reloading_a_new_key_makes_no_second_one(hall, admin):
    admin.goto(f"{hall.lan_url}/profile/")
    admin.get_by_text("Keys and bots").click()
    admin.get_by_placeholder("Name of the bot").fill("robo")
    admin.get_by_role("button", name="New bot").click()
    admin.wait_for_load_state()
    admin.get_by_role("link", name="Done").click()
    admin.get_by_label("Name of a new key for robo").fill("Laptop")
    admin.keyboard.press("Enter")
    expect(admin.locator("#key")).to_be_visible()
    admin.wait_for_url("**/profile/")
    admin.reload()
    expect(admin.get_by_text("Laptop")).to_have_count(1)


def test_the_admin_ignores_a_click_that_was_meant_for_the_page_before(hall, admin):
    fetch_ticket(hall.client(), "Rude")
    [(rude,)] = hall.sql("select id from gamehall_player where name = 'Rude'")
    admin.clock.install(time=0)
    admin.clock.pause_at(3600)
    admin.goto(f"{hall.lan_url}/admin/gamehall/player/{rude}/change/")
    admin.get_by_role("button", name="Ban from the hall").click()
    lift = admin.get_by_role("button", name="Lift the ban")
    expect(admin.locator("body[data-settling]")).to_be_visible()
    lift.click()
    admin.reload()
    assert hall.sql("select banned from gamehall_player where id = ?", rude) == [(1,)]


def test_a_night_for_the_class_appears_in_a_lobby_that_is_open(hall, open_page):
    teacher = hall.admin_client()
    hall.sql("insert into classes_classroom (name, created) values ('7b', current_timestamp)")
    [(class_id,)] = hall.sql("select id from classes_classroom")
    lobby = open_with_cookies(open_page, teacher, hall.lan_url)
    plan = {"title": "<b>Friday</b>", "name": "Ms Roth", "stages": "tally", "tally-seconds": 60}
    post_form(teacher, f"/night/?class={class_id}", plan)
    expect(lobby.get_by_role("heading", name="<b>Friday</b>")).to_be_visible()
    lobby.get_by_role("link", name="Open", exact=True).click()
    # The socket knows the class by the login too.
    expect(lobby.locator("#status")).to_contain_text("Up next")


@pytest.mark.parametrize("path", ["/hall/name", "/profile/keys/", "/night/ABCDE/join"])
def test_the_address_of_a_form_opens_a_page_with_a_way_out(hall, path):
    answer = hall.client().get(path, headers={"Accept": "text/html"})
    assert (answer.status_code, answer.headers["Allow"]) == (405, "POST")
    assert "Back to the lobby" in answer.text
