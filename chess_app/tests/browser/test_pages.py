"""The review, and the pages around the games, in Chromium."""

import pytest
from playwright.sync_api import expect

from chess_app.rules.pgn.reader import MAX_BYTES
from chess_app.tests.driving import Seat
from testkit.browser import DESKTOP, PHONE, TRICKY_NAME, serious_barriers

TWO_GAMES = f'1. d4 *\n\n[Black "{TRICKY_NAME}"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'


def test_a_review_marks_a_known_blunder_and_offers_another_try(hall, open_page):
    page = open_page(f"{hall.lan_url}/chess/review/")
    page.get_by_label("Paste PGN").fill(TWO_GAMES)
    page.get_by_role("button", name="Review").click()
    choice = page.get_by_role("button", name=TRICKY_NAME)
    choice.wait_for()
    assert serious_barriers(page) == []
    choice.click()
    expect(page.locator("#accuracy td").last).to_contain_text("%")
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.locator(".summary")).to_contain_text(TRICKY_NAME)
    expect(page.locator("#graph .blunder")).to_have_count(1)

    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#comment")).to_contain_text("3… Nf6??#1A blunder.")
    expect(page.locator("[data-arrow]")).to_have_count(1)
    assert serious_barriers(page) == []

    page.get_by_role("link", name="Try again from here").click()
    page.get_by_label("Your name").fill("Again")
    page.get_by_role("button", name="Play!").click()
    seat = Seat(page)
    seat.wait_for_turn()
    now = seat.state()
    assert (now["color"], now["practice"]) == ("b", True)
    assert now["fen"] == "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(hall, open_page):
    field = open_page(f"{hall.lan_url}/chess/review/").locator("[name=file]")
    field.set_input_files(
        {"name": "big.pgn", "mimeType": "text/plain", "buffer": bytes(MAX_BYTES + 1)}
    )
    assert "larger than 1 MB" in field.evaluate("(field) => field.validationMessage")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_page_fits_and_has_no_serious_barrier(hall, open_page, device):
    seat = Seat(open_page(device=device), hall, name="W" * 20, side="Black")
    page = seat.page
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.get_by_role("dialog", name="Stockfish won")).to_be_visible()
    paths = ["/chess/", "/imprint.html", "/settings.html", "/chess/history/", "/chess/review/"]
    for path in [*paths, seat.state()["review"], "/game"]:
        page.goto(hall.lan_url + path)
        assert serious_barriers(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
