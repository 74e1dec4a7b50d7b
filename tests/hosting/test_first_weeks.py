"""A teacher's first weeks with the hall, in the browser and with no command but the start."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from testkit.browser import OUTAGE, PHONE, serious_barriers, type_login
from testkit.hosting import (
    FIRST_ADDRESS,
    NEXT_ADDRESS,
    TEACHER,
    agree,
    cards_on,
    finish_restore,
    make_class,
    set_up,
    stop_the_hall,
)
from testkit.layout import scrolls_sideways

PUPILS = ["Anna Lee", "Bo Kim", "Cy Park"]


def is_in(page, name):
    expect(page.get_by_role("heading", name=f"What shall we play, {name}?")).to_be_visible()


def look_at(page):
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)


def lose_a_game_of_chess(page, url):
    page.goto(f"{url}/settings.html")
    page.get_by_role("button", name="Play!").click()
    seat = Seat(page)
    seat.wait_for_turn()
    seat.click("e2", "e4")
    seat.expect_moves(2)
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.get_by_role("dialog", name="Stockfish won")).to_be_visible()


def make_yesterdays(backups):
    """Leaves only the newest of these, dated a day back."""
    *older, newest = sorted(backups.glob("*.zip"))
    for file in older:
        file.unlink()
    yesterday = datetime.now() - timedelta(days=1)
    newest.rename(backups / f"{yesterday:%Y-%m-%d-%H%M%S}-stop.zip")
    return yesterday


def test_from_an_empty_folder_to_a_new_address_and_a_restore(new_laptop, open_page):
    laptop = new_laptop(is_empty=True)
    teacher = open_page(allow=OUTAGE)

    # The first day: the set-up, a phone that tries the address, cards, and a game.
    [link] = laptop.opened()
    teacher.goto(link)
    look_at(teacher)
    set_up(teacher, link)
    expect(teacher.get_by_role("heading", name="Waiting for the first device")).to_be_visible()
    expect(teacher.get_by_text("firewall")).to_be_visible()
    look_at(teacher)
    first_url = laptop.url_at(FIRST_ADDRESS)
    expect(teacher.locator(".invitation .link")).to_have_text(f"{first_url}/")
    anna = open_page(first_url, device=PHONE, allow=OUTAGE)
    expect(anna.get_by_text("This hall is for its members")).to_be_visible()
    expect(teacher.get_by_role("heading", name="A device has reached the hall")).to_be_visible()
    teacher.get_by_role("link", name="Go on to the class list").click()
    cards = make_class(teacher, "7b", PUPILS)
    assert [(card.name, card.origin) for card in cards] == [
        (name, first_url) for name in ("Anna", "Bo", "Cy")
    ]
    assert teacher.pdf().startswith(b"%PDF")
    type_login(anna, cards[0].username, cards[0].password)
    is_in(anna, "Anna")
    lose_a_game_of_chess(anna, first_url)
    anna.close()
    teacher.get_by_role("link", name="Go to the class").click()
    class_url = teacher.url
    expect(teacher.locator("#moved")).to_have_count(0)
    teacher.get_by_role("link", name="Manage").click()
    stop_the_hall(teacher)
    look_at(teacher)
    assert laptop.process.wait() == 0
    yesterday = make_yesterdays(laptop.data_dir / "backups")

    # The next day the laptop has another address, and the class has its old cards.
    laptop.move_to(NEXT_ADDRESS)
    next_url = laptop.start().url_at(NEXT_ADDRESS)
    assert laptop.opened(2)[1] == f"{laptop.url}/"
    teacher.goto(class_url)
    expect(teacher.locator("#moved")).to_contain_text(
        f"lead to {first_url}, and the hall is at {next_url} now"
    )
    look_at(teacher)
    teacher.get_by_role("button", name="Join screen with login codes").click()
    expect(teacher.locator(".invitation .link")).to_have_text(f"{next_url}/code/")
    bos, cys = (teacher.locator(".arrivals li", has_text=name) for name in ("Bo", "Cy"))
    expect(bos.locator(".login-code")).to_be_hidden()
    bos.get_by_role("button").click()
    expect(cys.locator(".login-code")).to_be_hidden()
    bo = open_page(f"{next_url}/code/", device=PHONE, allow=f"{OUTAGE}|status of 401")
    bo.get_by_label("The nine digits").fill(bos.locator(".login-code").inner_text())
    look_at(bo)
    bo.get_by_role("button", name="Log in").click()
    is_in(bo, "Bo")
    cy = open_page(next_url, device=PHONE, allow=OUTAGE)
    type_login(cy, cards[2].username, cards[2].password)
    is_in(cy, "Cy")
    cy.close()
    expect(teacher.locator(".arrivals .arrived")).to_contain_text(["Bo", "Cy"])
    look_at(teacher)

    # New cards put nobody out.
    teacher.goto(class_url)
    teacher.get_by_role("button", name="Cards with the new address").click()
    agree(teacher)
    assert {card.origin for card in cards_on(teacher)} == {next_url}
    bo.reload()
    is_in(bo, "Bo")
    teacher.goto(class_url)
    expect(teacher.locator("#moved")).to_have_count(0)

    # A second class is a mistake, and yesterday's backup undoes it.
    teacher.get_by_role("link", name="Classes", exact=True).click()
    make_class(teacher, "8a", ["Dee Fox"])
    teacher.get_by_role("link", name="Manage").click()
    look_at(teacher)
    day = f"{yesterday.day} {yesterday:%b %Y}"
    teacher.locator("#backups li", has_text=day).get_by_role("link", name="Restore").click()
    question = teacher.locator("#question")
    expect(question).to_contain_text(f"The whole hall goes back to {day}")
    expect(question).to_contain_text("will be gone: 8a")
    expect(question).to_contain_text("4 pupils’ cards are not in the backup")
    expect(question.get_by_role("row", name="Pupils")).to_have_text(re.compile(r"Pupils\s*4\s*3"))
    look_at(teacher)
    assert laptop.sql("select count(*) from classes_classroom") == [(2,)]
    finish_restore(teacher)
    teacher.get_by_role("link", name="Log in").click()
    type_login(teacher, **TEACHER)
    expect(teacher.locator("#backups li", has_text="Before a restore")).to_be_visible()
    assert laptop.sql("select name from classes_classroom") == [("7b",)]
    assert laptop.sql("select name from gamehall_result") == [("Anna",)]
    bo.goto(next_url)
    type_login(bo, cards[1].username, cards[1].password)
    is_in(bo, "Bo")
    assert len(laptop.opened()) == 2
    assert "Traceback" not in laptop.log + (laptop.data_dir / "gamehall.log").read_text()
