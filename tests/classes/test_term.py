"""A term in a browser: from the school's list to the end of the year, without the admin."""

import json
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from testkit.browser import DESKTOP, PHONE, serious_barriers, type_login
from testkit.gestures import double_tap
from testkit.layout import scrolls_sideways
from testkit.nights import plan_playlist
from testkit.server import ADMIN, ROOT
from testkit.spreadsheets import download_xlsx
from testkit.waiting import wait_until

PUPILS = [("Ann", "Lee"), ("Otto", "Berg"), *((f"Kim{n}", "Roth") for n in range(28))]
_SCAN = """(image) => {
  const pen = new OffscreenCanvas(300, 300).getContext("2d");
  pen.drawImage(image, 0, 0, 300, 300);
  return jsQR(pen.getImageData(0, 0, 300, 300).data, 300, 300).data;
}"""


@pytest.fixture
def hall(new_hall):
    """Set up by the two commands of the teachers' guide."""
    hall = new_hall(env={"DJANGO_SUPERUSER_PASSWORD": ADMIN["password"]})
    account = ["--username", ADMIN["username"], "--email", ""]
    hall.manage("createsuperuser", "--no-input", *account, check=True)
    with hall:
        yield hall


@pytest.fixture
def school_list(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Class 7b"], [], ["First name", "Surname", "Born"]]:
        book.active.append(row)
    for pupil in PUPILS:
        book.active.append([*pupil, "2013-04-01"])
    book.save(tmp_path / "7b.xlsx")
    return tmp_path / "7b.xlsx"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def scan(sheet, name):
    """The link in the QR code of a pupil's card."""
    image = sheet.get_by_alt_text(f"QR code that logs {name} in")
    expect(image).to_be_visible()
    sheet.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text())
    return image.evaluate(_SCAN)


def download(page, name):
    with page.expect_download() as started:
        follow(page, name)
    return started.value.path().read_text("utf-8-sig")


def check_layout(page):
    assert (scrolls_sideways(page), serious_barriers(page)) == (False, [])


def make_class(teacher, school_list):
    follow(teacher, "Classes")
    teacher.get_by_label("Name of the class").fill("7b")
    teacher.get_by_label("The school’s list").set_input_files(school_list)
    press(teacher, "Preview")
    expect(teacher.get_by_role("heading", name="30 new pupils")).to_be_visible()
    check_layout(teacher)
    double_tap(teacher.get_by_role("button", name="Make the accounts"))
    expect(teacher.locator(".login-card")).to_have_count(30)
    check_layout(teacher)
    assert b"/Count 3" in teacher.pdf(format="A4")


def run_night(teacher, pupil):
    follow(teacher, "Host a game night")
    plan_playlist(teacher, "Chess challenge")
    teacher.get_by_label("Your name").fill("Ms Ito")
    press(teacher, "Open the night")
    expect(teacher.locator("#stages li")).to_have_count(1)
    pupil.reload()
    follow(pupil, "Open")
    press(pupil, "Join")
    expect(teacher.locator("#standings")).to_contain_text("Otto")
    press(teacher, "Start")
    pupil.get_by_label("Type a move").fill("e4")
    pupil.keyboard.press("Enter")
    expect(pupil.locator("#move-list ol button")).to_have_count(2)
    press(pupil, "Resign")
    press(pupil, "Yes, resign")
    expect(teacher.locator("#podium")).to_contain_text("Otto")


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_term(hall, open_page, school_list, device):
    teacher = open_page(hall.lan_url, device=device)
    follow(teacher, "Log in")
    type_login(teacher, **ADMIN)
    make_class(teacher, school_list)
    anns_link = scan(teacher, "Ann")
    ottos_password = teacher.locator(".login-card", has_text="Otto").locator(".password")

    shared = open_page(anns_link, device=device, allow="status of 40[13]")
    expect(shared.get_by_role("heading", level=1)).to_contain_text("Ann")
    shared.evaluate("localStorage.setItem('best', 'of Ann')")
    follow(shared, "Ann")
    press(shared, "Log out")
    expect(shared.get_by_role("heading", name="Log in")).to_be_visible()
    shared.go_back()
    expect(shared.get_by_role("heading", name="Log in")).to_be_visible()
    assert shared.evaluate("localStorage.length") == 0
    shared.goto(hall.lan_url)
    type_login(shared, "Otto", ottos_password.inner_text())

    follow(teacher, "Go to the class")
    class_url = teacher.url
    run_night(teacher, shared)
    teacher.goto(class_url)
    check_layout(teacher)
    headings, *rows = download_xlsx(teacher, "Table as a spreadsheet")
    played = {row[0]: row[headings.index("Chess: played")] for row in rows}
    assert (played["Ann"], played["Otto"]) == (None, 1)

    follow(teacher, "Ann")
    check_layout(teacher)
    press(teacher, "Replace the card")
    press(teacher, "Replace the card")
    new_link = scan(teacher, "Ann")
    shared.goto(anns_link)
    expect(shared.get_by_text("This card no longer works")).to_be_visible()
    shared.goto(new_link)
    expect(shared.get_by_role("heading", level=1)).to_contain_text("Ann")

    teacher.goto(class_url)
    assert len(json.loads(download(teacher, "Download all data"))["pupils"]) == 30
    follow(teacher, "Delete the class…")
    press(teacher, "Delete everything")
    expect(teacher.get_by_text(re.compile("7b (has been deleted|is shut)"))).to_be_visible()
    wait_until(lambda: not hall.sql("select 1 from classes_classroom"))
    assert hall.sql("select username from auth_user") == [("admin",)]
    assert hall.sql("select count(*) from gamehall_night") == [(0,)]
