"""From the unpacked zip to a recovered password, through the launchers and in Chromium."""

import io
import os
from math import dist

import httpx
import openpyxl
import psutil
import pytest
from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from chess_app.tests.tournaments.organising import INDEX
from maze.tests.driving import enter, walk_out
from testkit.browser import OUTAGE, SMALL, type_login
from testkit.hosting import (
    TEACHER,
    agree,
    choose_password,
    finish_restore,
    link_in,
    make_class,
    set_up,
    stop_the_hall,
)
from testkit.layout import shows_briefly
from testkit.waiting import wait_until
from testkit.wine.laptop import ISOLATED_VARIABLE

NEW_PASSWORD = "four wild otters"


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def play_dogs(page, hall):
    page.goto(f"{hall.lan_url}/dogs/")
    press(page, "Play")
    expect(page.locator("#standings .own")).to_contain_text("Anna")
    token = page.evaluate("JSON.parse(sessionStorage['dogs.seat']).token")
    api = hall.client(headers={"Authorization": f"Bearer {token}"})

    def place():
        [dog] = api.get("/api/v1/game/state").json()["players"].values()
        return dog["pos"]

    start = place()

    def has_run(key):
        page.keyboard.press(key, delay=400)
        return dist(place(), start) > 1

    wait_until(lambda: any(map(has_run, ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"])))


def run_the_maze(page, hall):
    page.goto(f"{hall.lan_url}/maze/")
    page.get_by_text("Make a private room").click()
    page.get_by_label("Size").fill("3")
    press(page, "Make the room", "Done")
    enter(page)
    with shows_briefly(page.locator("#headline"), "You escaped in"):
        walk_out(page)


def play_the_engine_and_review(page, hall):
    seat = Seat(page, hall, level=8)
    for number, move in enumerate([("f2", "f3"), ("e1", "f2"), ("b1", "a3")], 1):
        seat.wait_for_turn()
        seat.click(*move)
        seat.expect_moves(2 * number)
    press(page, "Resign", "Yes, resign")
    page.locator("#review").click()
    expect(page.locator("main")).to_contain_text("Accuracy")


def pair_a_swiss(page, hall):
    names = ["Ada", "Ünal", "민준", "Фёдор"]
    page.goto(hall.lan_url + INDEX)
    page.locator("[name=venue][value=boards]").check()
    page.locator("[name=system][value=swiss]").check()
    press(page, "Open the tournament")
    page.locator("[name=names]").fill("\n".join(names))
    press(page, "Add these names", "Pair round 1", "Start round 1")
    expect(page.locator("#pairings-title")).to_have_text("Round 1")
    assert sorted(page.locator(".pairings bdi").all_inner_texts()) == sorted(names)


def open_a_bot_lesson(page, hall):
    """The lesson's Python gets the game's rules from the download's own sources."""
    page.goto(f"{hall.lan_url}/workshop/dogs/lessons/nearest/")
    page.locator("#state details").first.wait_for(state="attached")
    page.locator("#run").click()
    expect(page.locator("#outcome")).to_contain_text("At the end of seed 1")


def upload_a_class(page, hall, name, pupils):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Name"], *([pupil] for pupil in pupils)]:
        workbook.active.append(row)
    workbook.save(file)
    page.goto(hall.lan_url)
    page.get_by_role("link", name="Classes", exact=True).click()
    page.get_by_label("Name of the class").fill(name)
    upload = {"name": "list.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()}
    page.locator("#list").set_input_files(upload)
    press(page, "Preview")
    page.locator("button[name=confirm]").click()
    expect(page.locator(".login-card")).to_have_count(len(pupils))


def expect_classes(page, hall, present, absent):
    page.goto(hall.lan_url)
    page.get_by_role("link", name="Classes", exact=True).click()
    expect(page.get_by_role("link", name=present)).to_be_visible()
    expect(page.get_by_role("link", name=absent)).to_have_count(0)


def by_name(hall, link):
    return link.replace(hall.url, hall.lan_url)


def test_a_teachers_week(laptop, open_page):
    teacher, anna = open_page(allow=OUTAGE), open_page(device=SMALL, allow=OUTAGE)

    # The first day: the set-up, cards, and all three games.
    hall = laptop.start_hall()
    [link] = laptop.opened_links(1)
    assert link == link_in(hall.wait_for(r"/setup/\S+\s").string, "/setup/")
    set_up(teacher, by_name(hall, link), other_devices="No")
    cards = make_class(teacher, "7b", ["Anna Lee", "김민준", "Фёдор Иванов"])
    assert [card.name for card in cards] == ["Anna", "김민준", "Фёдор"]
    assert teacher.pdf().startswith(b"%PDF")
    anna.goto(hall.lan_url)
    type_login(anna, cards[0].username, cards[0].password)
    expect(anna.get_by_role("heading", name="What shall we play, Anna?")).to_be_visible()
    play_dogs(anna, hall)
    run_the_maze(anna, hall)
    play_the_engine_and_review(anna, hall)
    open_a_bot_lesson(anna, hall)
    anna.goto("about:blank")
    pair_a_swiss(teacher, hall)
    teacher.goto(f"{hall.lan_url}/hall/manage/")
    expect(teacher.get_by_text("The hall has found no problems.")).to_be_visible()
    expect(teacher.locator("#about code")).to_contain_text(laptop.home.name)
    assert laptop.running("node.exe")
    stop_the_hall(teacher)
    assert hall.wait_closed() == 0
    wait_until(lambda: not laptop.running("node.exe"))

    # The next day it is started twice, and a second class is a mistake that a backup undoes.
    hall = laptop.start_hall()
    assert laptop.open("Gamehall.exe").wait_closed() == 0
    assert laptop.opened_links(3)[1:] == [f"{hall.url}/"] * 2
    upload_a_class(teacher, hall, "8a", ["Dee Fox", "Eli Roth"])
    teacher.goto(f"{hall.lan_url}/hall/manage/")
    teacher.locator("#backups li").first.get_by_role("link", name="Restore").click()
    expect(teacher.locator("#question")).to_contain_text("will be gone: 8a")
    finish_restore(teacher)
    teacher.get_by_role("link", name="Log in").click()
    type_login(teacher, **TEACHER)
    expect(teacher.locator("#backups li", has_text="Before a restore")).to_be_visible()
    expect_classes(teacher, hall, present="7b", absent="8a")

    # The password is forgotten.
    recovery = laptop.open("Recover password.exe")
    link = link_in(recovery.wait_for("Press Enter").string, "/recover/")
    assert laptop.opened_links(4)[3:] == [link]
    teacher.context.clear_cookies()
    choose_password(teacher, by_name(hall, link), NEW_PASSWORD)
    teacher.context.clear_cookies()
    teacher.goto(hall.lan_url)
    type_login(teacher, TEACHER["username"], NEW_PASSWORD)
    expect(teacher.get_by_role("link", name="Manage")).to_be_visible()
    assert recovery.is_open
    recovery.press_enter()
    assert recovery.wait_closed() == 0

    # Closing the window also reaches a hall that has restarted itself.
    stops = len(laptop.backups("stop"))
    laptop.close_the_window()
    hall.wait_closed()
    assert len(laptop.backups("stop")) == stops + 1
    wait_until(lambda: not laptop.running("python.exe"))
    assert "Traceback" not in "".join(each.text for each in laptop.windows) + laptop.log


def test_a_backup_moves_to_a_new_laptop_and_is_copied_to_a_stick(used_laptop, open_page, tmp_path):
    teacher, laptop = open_page(allow=OUTAGE), used_laptop
    hall = laptop.start_hall()
    set_up(teacher, by_name(hall, laptop.opened_links(1)[0]), other_devices="No")
    make_class(teacher, "7b", ["Anna Lee"])
    teacher.goto(f"{hall.lan_url}/hall/manage/")
    (stick := laptop.home / "USB 메모리").mkdir()
    teacher.get_by_label("A second folder").fill(rf"C:\users\{laptop.home.name}\{stick.name}")
    with teacher.expect_navigation():
        teacher.keyboard.press("Enter")
    press(teacher, "Back up now")
    wait_until(lambda: list(stick.rglob("*.zip")))
    with teacher.expect_download() as download:
        teacher.locator("#backups li").first.get_by_role("link", name="Download").click()
    download.value.save_as(backup := tmp_path / "backup.zip")
    teacher.goto("about:blank")

    # The new laptop has another secret key, so its hall restarts twice.
    laptop.reset()
    hall = laptop.start_hall()
    newcomer = {"username": "newcomer", "password": NEW_PASSWORD}
    set_up(teacher, by_name(hall, laptop.opened_links(1)[0]), other_devices="No", account=newcomer)
    make_class(teacher, "8a", ["Dee Fox"])
    teacher.goto(f"{hall.lan_url}/hall/manage/")
    teacher.get_by_label("Restore from a file").set_input_files(backup)
    finish_restore(teacher)
    teacher.get_by_role("link", name="Log in").click()
    type_login(teacher, **TEACHER)
    expect(teacher.locator("#backups")).to_be_visible()
    expect_classes(teacher, hall, present="7b", absent="8a")
    assert not (laptop.data_dir / "restore").exists()
    assert "Traceback" not in hall.text + laptop.log


@pytest.mark.skipif(ISOLATED_VARIABLE not in os.environ, reason="It needs a network namespace.")
def test_other_devices_are_let_in_and_shut_out_while_the_hall_runs(used_laptop, open_page):
    assert [name for name, stats in psutil.net_if_stats().items() if stats.isup] == ["lo"]
    teacher, hall = open_page(allow=OUTAGE), used_laptop.start_hall()

    def answers_at_another_address():
        try:
            return hall.client().get(f"http://127.0.0.2:{hall.port}/healthz").is_success
        except httpx.ConnectError:
            return False

    assert not answers_at_another_address()
    set_up(teacher, by_name(hall, used_laptop.opened_links(1)[0]), other_devices="Yes")
    assert answers_at_another_address()
    teacher.goto(f"{hall.lan_url}/hall/manage/")
    teacher.locator("[name=other_devices]").uncheck()
    teacher.locator("#settings").get_by_role("button", name="Save").click()
    with teacher.expect_navigation():
        agree(teacher)
    assert not answers_at_another_address()
    assert hall.client().get("/healthz").is_success
    assert "Traceback" not in hall.text + used_laptop.log
