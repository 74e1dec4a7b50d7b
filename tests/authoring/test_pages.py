"""A teacher writes lessons in a browser."""

import json
import re

from playwright.sync_api import expect

from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.gestures import second_tab
from testkit.layout import scrolls_sideways
from tests.assignments.school import RunningClass
from tests.authoring.clients import VERSION_1
from tests.authoring.pages import (
    check_lesson,
    download_lesson,
    expect_ready_to_set,
    expect_saved,
    import_lesson,
    write_lesson,
)

RIGHT, STILL = (f'def turn(state):\n    return "{move}"\n' for move in ("R", ""))
REFUSED = r"status of 40\d"


def test_a_lesson_is_written_checked_set_and_carried_to_a_second_hall(
    hall, start_hall, open_page, tmp_path
):
    taught = RunningClass(hall, "Ann")
    page = taught.open(open_page, taught.teacher, "/")
    import_lesson(page, hall, VERSION_1)
    write_lesson(page, title="Go <right>", hints="One\nTwo", solution="def turn(state):\n  retrun")
    check_lesson(page, "Your solution does not pass yet. It stops in line 2, on seed 1.")
    write_lesson(page, starter=RIGHT, solution=RIGHT)
    check_lesson(page, "The starter code passes already.")
    expect(page.locator("#state")).to_have_text("Not checked yet.")
    write_lesson(page, starter=STILL)
    check_lesson(page, "The starter code fails, as it should.")
    expect_ready_to_set(page)
    assert serious_barriers(page) == []
    file = download_lesson(page, tmp_path)
    page.get_by_role("link", name="Set it for").click()
    expect(page.get_by_role("checkbox", name="Go <right>")).to_be_checked()

    second = start_hall()
    there = open_with_cookies(open_page, second.admin_client(), second.lan_url, device=PHONE)
    import_lesson(there, second, file)
    expect(there.get_by_label("Hints")).to_have_value("One\nTwo")
    expect(there.locator("#state")).to_have_text("Not checked yet.")
    assert not scrolls_sideways(there)
    [(stored,)] = second.sql("select written from workshop_ownlesson")
    assert json.loads(stored) == json.loads(file.read_bytes())
    there.get_by_role("link", name="Your own lessons").click()
    expect(there.get_by_role("link", name="Go <right>")).to_be_visible()
    assert (serious_barriers(there), scrolls_sideways(there)) == ([], False)


def test_typed_work_outlasts_a_mistake_a_reload_and_a_second_tab(hall, open_page):
    page = open_with_cookies(open_page, hall.admin_client(), hall.lan_url, allow=REFUSED)
    page.on("dialog", lambda dialog: dialog.accept())
    import_lesson(page, hall, VERSION_1)
    write_lesson(page, seeds="many", text="Typed first", starter="# typed first")
    expect(page.get_by_text("Seeds: List 1 to 20 whole numbers")).to_be_visible()
    page.reload()
    expect(page.get_by_role("textbox", name="Starter code")).to_have_text("# typed first")

    other = second_tab(page)
    expect_saved(other)
    write_lesson(other, text="Typed elsewhere", harder_figure="atOffice")
    expect(other.locator("#id_harder_target")).to_have_value("100")
    expect_saved(other)
    write_lesson(page, seeds="4")
    expect(page.get_by_text("This lesson has been changed in another tab.")).to_be_visible()
    page.get_by_role("button", name="Keep this as a new lesson").click()
    expect(page.get_by_label("Title")).to_have_value("Zum Büro (copy)")
    expect(page.get_by_label("Text", exact=True)).to_have_value("Typed first")
    other.reload()
    expect(other.get_by_label("Text", exact=True)).to_have_value("Typed elsewhere")

    expect_saved(page)
    page.context.clear_cookies(name=re.compile("session"))
    write_lesson(page, text="Typed last")
    expect(page.get_by_text("Log in on another tab")).to_be_visible()
