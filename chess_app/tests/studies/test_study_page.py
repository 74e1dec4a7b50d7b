"""A study's page in Chromium, used carelessly."""

import pytest
from playwright.sync_api import expect

from chess_app.tests.boards import Analyst
from chess_app.tests.studies.pages import (
    chapters,
    expect_open,
    open_chapter,
    paste_study,
    wait_until_saved,
)
from chess_app.tests.studies.samples import LICHESS
from testkit.browser import DESKTOP, OUTAGE, PHONE, serious_barriers
from testkit.gestures import double_tap, second_tab
from testkit.layout import scrolls_sideways


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, name):
    page.locator("dialog[open]").last.get_by_role("button", name=name, exact=True).click()


def test_a_study_is_pasted_arranged_downloaded_and_deleted_on_a_phone(hall, open_page):
    page = open_page(device=PHONE, allow="status of 400")
    paste_study(page, hall.lan_url, LICHESS, name="Kim")
    expect(chapters(page)).to_have_text(["Italian <b>", "Back rank"])
    expect(page.locator("[data-circle=d4]")).to_have_count(1)
    assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)

    press(page, "Add a chapter")
    page.get_by_label("Paste a PGN").fill("1. d4 Ke7")
    answer(page, "Add")
    expect(page.locator("#add-dialog [role=alert]")).to_contain_text("1... Ke7 is not legal")
    assert serious_barriers(page) == []
    page.get_by_label("Paste a PGN").fill("1. d4 (1. c4 --) d5")
    double_tap(page.locator("#add-dialog .primary"))
    expect_open(page, "Chapter 3")
    expect(page.locator("#left-out")).to_contain_text("passes the turn")
    press(page, "Move the chapter up")
    expect(chapters(page)).to_have_text(["Italian <b>", "Chapter 3", "Back rank"])
    press(page, "Rename")
    page.locator("#label-dialog").get_by_label("Title").fill("Queen's pawn")
    page.keyboard.press("Enter")
    expect_open(page, "Queen's pawn")
    open_chapter(page, "Italian <b>")
    press(page, "Delete")
    answer(page, "Delete")
    expect(chapters(page)).to_have_text(["Queen's pawn", "Back rank"])
    expect_open(page, "Queen's pawn")

    Analyst(page).type("d4", "Nf6")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the study").click()
    assert "1. d4 ( 1. c4 ) 1... d5 ( 1... Nf6 )" in download.value.path().read_text()
    press(page, "Delete the study")
    answer(page, "Delete")
    expect(page.get_by_text("A study keeps positions and games")).to_be_visible()
    assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)


def test_edits_outlast_a_reload_a_lost_network_and_a_closed_tab(hall, network_to, open_page):
    network = network_to(hall)
    page = open_page(allow=OUTAGE)
    paste_study(page, network.lan_url, "", name="Kim")
    Analyst(page).type("e4")
    page.reload()
    wait_until_saved(page)
    Analyst(page).expect_current("e4")

    context, address = page.context, page.url
    with network.down():
        Analyst(page).type("e5")
        expect(page.locator("#saved")).to_contain_text("Kept only on this computer")
        page.close()
    page = context.new_page()
    page.goto(address)
    Analyst(page).expect_moves(["e4", "e5"])
    expect(chapters(page)).to_have_count(1)


@pytest.mark.parametrize(
    ("choice", "moves"), [("Keep only mine", ["d4", "d5"]), ("Keep only the other", ["e4"])]
)
def test_two_tabs_that_edit_one_chapter_lose_nothing_unasked(hall, open_page, choice, moves):
    page = open_page(device=DESKTOP)
    paste_study(page, hall.lan_url, "", name="Kim")
    # The first tab must not hear of the other's edit, as it would on getting the focus back.
    outline = page.evaluate("async () => (await fetch('outline.json')).json()")
    page.route("**/outline.json", lambda route: route.fulfill(json=outline))
    other = second_tab(page)
    wait_until_saved(other)
    Analyst(other).type("e4")
    wait_until_saved(other)
    Analyst(page).type("d4")
    expect(page.locator("#clash")).to_contain_text("Your version is now “Chapter 1 (copy)”")
    Analyst(page).type("d5")
    press(page, choice)
    answer(page, "Delete")
    expect(chapters(page)).to_have_text(["Chapter 1"])
    Analyst(page).expect_moves(moves)
    other.evaluate("dispatchEvent(new Event('focus'))")
    Analyst(other).expect_moves(moves)


@pytest.mark.parametrize("makes_room", [True, False])
def test_a_refused_edit_outlasts_a_reload_until_it_is_settled(hall, open_page, makes_room):
    page = open_page(allow="status of 400")
    paste_study(page, hall.lan_url, "1. e4 * " * 64, name="Kim")
    first = page.url.partition("chapter=")[2]
    outline = page.evaluate("async () => (await fetch('outline.json')).json()")
    page.route("**/outline.json", lambda route: route.fulfill(json=outline))
    hall.sql("update chess_studies_chapter set revision = 9 where id = ?", int(first))
    Analyst(page).type("e4", "c5")
    expect(page.locator("#saved")).to_contain_text("at most 64 chapters")
    page.unroute("**/outline.json")
    page.reload()
    expect(page.locator("#saved")).to_contain_text("at most 64 chapters")
    Analyst(page).expect_moves(["e4", "c5"])

    if makes_room:
        open_chapter(page, "Chapter 2")
        press(page, "Delete")
        answer(page, "Delete")
        open_chapter(page, "Chapter 1 (copy)")
    else:
        press(page, "Discard my changes")
        answer(page, "Discard")
    wait_until_saved(page)
    Analyst(page).expect_moves(["e4", "c5"] if makes_room else ["e4"])
    assert "hall.unsent" not in page.evaluate("Object.keys(localStorage).join()")


def test_a_board_and_a_review_are_saved_into_one_study(hall, open_page):
    page = open_page(f"{hall.lan_url}/chess/board/")
    Analyst(page).type("e4", "c5")
    press(page, "Save as a study")
    page.get_by_label("Your name").fill("Kim")
    page.get_by_label("Title").fill("Openings")
    assert serious_barriers(page) == []
    double_tap(page.locator("#save-dialog .primary"))
    expect_open(page, "Openings")
    Analyst(page).expect_moves(["e4", "c5"])

    press(page, "Add a chapter")
    answer(page, "Set up a position")
    page.locator("#set-up").get_by_text("Black to move").click()
    page.locator("#set-up .primary").click()
    expect_open(page, "Chapter 2")
    Analyst(page).type("d5")

    page.goto(f"{hall.lan_url}/chess/review/")
    page.get_by_label("Paste PGN").fill('[White "Di"] [Black "Ed"] 1. d4 {Solid.} d5')
    press(page, "Review")
    press(page, "Save as a study")
    page.get_by_label("Add to").select_option(label="Openings")
    answer(page, "Save")
    expect(chapters(page)).to_have_text(["Openings", "Chapter 2", "Di – Ed"])
    expect(page.locator("#move-list")).to_contain_text("Solid.")
