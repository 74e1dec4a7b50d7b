"""Every page goes when the person does whom it was made for."""

import csv

import pytest
from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from testkit.browser import OUTAGE, open_with_cookies, type_login
from testkit.gestures import second_tab
from testkit.server import post_form, without_tokens
from testkit.waiting import wait_until

REFUSED = "status of 40[13]"


@pytest.fixture(scope="module")
def passwords(hall):
    (hall.data_dir / "7b.txt").write_text("Ann Lee\nOtto Berg\nSue Park\n")
    printed = hall.manage("import_class", "7b", hall.data_dir / "7b.txt").stdout
    return {row["username"]: row["password"] for row in csv.DictReader(printed.splitlines())}


@pytest.fixture
def teacher(hall, passwords, open_page):
    page = open_with_cookies(open_page, hall.admin_client(), allow=f"{REFUSED}|{OUTAGE}")
    page.context.clock.install()
    return page


def log_in(page, hall, username, password):
    page.goto(f"{hall.lan_url}/accounts/login/")
    type_login(page, username, password)
    expect(page.get_by_role("button", name="Log out")).to_be_visible()


def open_sheet(page, url, name):
    page.goto(f"{url}/classes/")
    page.get_by_label("Name of the class").fill(name)
    page.locator("[name=pasted]").fill(f"{name} Pupil")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Make the accounts").click()
    expect(page.locator(".password")).to_be_visible()
    # The page counts its login's time from when its scripts run.
    page.wait_for_load_state()


def let_hours_pass(hall, page, hours):
    columns = ("expire_date", "login_began", "login_used")
    earlier = ", ".join(f"{name} = datetime({name}, '-{hours} hours')" for name in columns)
    hall.sql(f"update gamehall_loginsession set {earlier}")
    page.context.clock.fast_forward(hours * 3_600_000)


def expect_login_page(page):
    expect(page.get_by_label("Password", exact=False).first).to_be_editable()
    expect(page.locator(".password")).to_have_count(0)


def test_the_sheet_and_the_admin_go_at_a_logout_in_another_tab(hall, teacher):
    open_sheet(teacher, hall.lan_url, "Uma")
    admin = second_tab(teacher, f"{hall.lan_url}/admin/gamehall/player/")
    expect(admin.locator("#result_list")).to_contain_text("Uma")
    expect(teacher.locator(".password")).to_be_visible()
    second_tab(teacher, f"{hall.lan_url}/profile/").get_by_role("button", name="Log out").click()
    expect_login_page(teacher)
    expect_login_page(admin)


def test_the_last_pupils_chess_game_goes_when_the_next_logs_in(hall, passwords, open_page):
    game = open_page(allow=REFUSED)
    log_in(game, hall, "ann", passwords["ann"])
    seat = Seat(game, hall)
    seat.click("e2", "e4")
    seat.expect_moves(2)
    log_in(game.context.new_page(), hall, "otto", passwords["otto"])
    expect(game.locator("meta[name=hall-name]")).to_have_attribute("content", "Otto")
    assert "Ann" not in without_tokens(game.content())


def test_the_teachers_tabs_take_the_next_pupil_to_the_lobby(hall, passwords, teacher):
    teacher.goto(f"{hall.lan_url}/classes/1/")
    other = second_tab(teacher, f"{hall.lan_url}/profile/")
    other.get_by_role("button", name="Log out").click()
    expect_login_page(teacher)
    expect_login_page(other)
    type_login(teacher, "ann", passwords["ann"])
    for tab in (teacher, other):
        expect(tab).to_have_url(f"{hall.lan_url}/")


def test_a_suspended_pupil_leaves_the_next_a_way_in(hall, passwords, open_page):
    page = open_page(allow=REFUSED)
    log_in(page, hall, "sue", passwords["sue"])
    hall.sql("update gamehall_player set banned = true, suspended = created where name = 'Sue'")
    page.goto(hall.lan_url)
    expect(page.get_by_text("Your teacher has suspended you.")).to_be_visible()
    expect(page.get_by_role("link")).to_have_count(0)
    page.get_by_role("button", name="Log out").click()
    type_login(page, "otto", passwords["otto"])
    expect(page.locator("meta[name=hall-name]")).to_have_attribute("content", "Otto")


def test_an_untouched_page_goes_when_its_login_is_ended_from_elsewhere(hall, teacher):
    teacher.goto(f"{hall.lan_url}/classes/1/")
    hall.sql("delete from gamehall_loginsession")
    teacher.context.clock.fast_forward(65_000)
    expect_login_page(teacher)


def test_a_forgotten_sheet_goes_when_its_login_ends(hall, teacher):
    open_sheet(teacher, hall.lan_url, "Vera")
    let_hours_pass(hall, teacher, 4)
    expect_login_page(teacher)


def test_it_goes_then_even_if_the_hall_is_off(hall, teacher, network_to):
    network = network_to(hall)
    open_sheet(teacher, network.lan_url, "Wim")
    with network.down():
        let_hours_pass(hall, teacher, 4)
        expect(teacher.locator(".password")).to_be_hidden()


@pytest.mark.parametrize("screen", ["screen/", ""], ids=["a big screen", "a page that is typed on"])
def test_a_page_in_use_keeps_its_login(hall, teacher, screen):
    plan = {"title": "Friday", "stages": "chess_app", "chess_app-level": 1, "chess_app-minutes": 5}
    night = post_form(hall.admin_client(), "/night/?class=1", plan).headers["location"]
    teacher.goto(f"{hall.lan_url}{night}{screen}")
    recent = "select 1 from gamehall_loginsession where login_used > datetime('now', '-1 hour')"
    for _ in range(3):
        if not screen:
            teacher.keyboard.press("Shift")
        with teacher.expect_response("**/hall/person"):
            let_hours_pass(hall, teacher, 2)
        wait_until(lambda: hall.sql(recent))
    teacher.reload()
    expect(teacher.get_by_role("heading", name="Friday")).to_be_visible()
