"""Two people, and a person and a program, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from chess_app.tests.lichess.programs import Program
from chess_app.tests.people import Person, stored_state
from testkit.browser import (
    OUTAGE,
    PHONE,
    TRICKY_NAME,
    open_with_cookies,
    serious_barriers,
)
from testkit.gestures import double_tap, second_tab
from testkit.layout import scrolls_sideways

GAME = re.compile(r"/chess/game/(\w{8})/$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat_in(page):
    expect(page).to_have_url(GAME)
    return Seat(page)


@pytest.fixture
def sit(open_page):
    def sit(person, key, via=None, **options):
        url = f"{(via or person.hall).lan_url}/chess/game/{key}/"
        return Seat(open_with_cookies(open_page, person.client, url, **options))

    return sit


def test_two_guests_meet_by_a_link_play_and_play_again(hall, open_page):
    ada = open_page(f"{hall.lan_url}/chess/")
    ada.get_by_role("link", name="Play a person").first.click()
    ada.get_by_label("Your name").fill(TRICKY_NAME)
    ada.get_by_label("White").check()
    assert serious_barriers(ada) == []
    double_tap(button(ada, "Invite by link"))
    expect(ada.get_by_role("heading", name="Waiting for your opponent")).to_be_visible()

    bo = open_page(ada.url, device=PHONE)
    expect(bo.get_by_role("heading")).to_have_text(f"{TRICKY_NAME} challenges you")
    bo.get_by_label("Your name").fill("Bo")
    double_tap(button(bo, "Accept"))
    white, black = seat_in(ada), seat_in(bo)
    watcher = Seat(open_page(ada.url))

    white.click("f2", "f3")
    black.wait_for_turn()
    white.click("g2", "g4")
    black.click("e7", "e5")
    watcher.expect_moves(["f3", "e5", "g4"])
    assert serious_barriers(bo) == [] and not scrolls_sideways(bo)
    black.wait_for_turn()
    black.click("d8", "h4")
    for seat in (white, black, watcher):
        expect(seat.page.locator("#status")).to_have_text("Black wins by checkmate")

    double_tap(button(ada, "Rematch"))
    button(bo, "Accept").click()
    expect(bo.locator("#status")).to_contain_text("Your move, within")
    expect(ada).to_have_url(bo.url)
    watcher.page.get_by_role("link", name="Review the game").click()
    expect(watcher.page.get_by_text(TRICKY_NAME).first).to_be_visible()


def test_a_takeback_and_a_draw_need_consent(hall, sit):
    ada, bo = Person(hall), Person(hall, "Bo")
    key = ada.begin(bo)
    white, black = sit(ada, key), sit(bo, key, device=PHONE)
    for seat, squares in [(white, "e2 e4"), (black, "e7 e5"), (white, "d1 h5")]:
        seat.wait_for_turn()
        seat.click(*squares.split())
    double_tap(button(white.page, "Take back"))
    double_tap(button(black.page, "Accept"))
    white.expect_moves(2)

    button(white.page, "Offer a draw").click()
    button(black.page, "Decline").click()
    expect(white.page.locator("#remark")).to_have_text("The game goes on.")
    button(black.page, "Offer a draw").click()
    tab = second_tab(white.page)
    button(tab, "Accept").click()
    expect(white.page.locator("#status")).to_have_text("Draw by agreement")
    assert stored_state(hall, key)["moves"] == ["e2e4", "e7e5"]


def test_a_move_made_without_a_network_is_played_once_when_it_is_back(hall, sit, network_to):
    ada, bo, network = Person(hall), Person(hall, "Bo"), network_to(hall)
    key = ada.begin(bo, clock="")
    white = sit(ada, key, via=network, allow=OUTAGE)
    with bo.sit(key) as black:
        with network.down():
            white.click("e2", "e4")
            expect(white.page.locator("#network-notice")).not_to_be_empty()
        black.until(lambda state: state["moves"] == ["e2e4"])
        black.order("move", "e7e5", 1)
    white.expect_moves(["e4", "e5"])
    expect(white.page.locator("#network-notice")).to_be_empty()


def test_a_person_challenges_a_lichess_bot_from_the_lobby_and_loses(hall, open_page):
    bot = Program(hall, "Rex", is_bot=True)
    events = bot.events()
    page = open_page(f"{hall.lan_url}/chess/play/")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("White").check()
    button(page.locator("#people li", has_text=bot.name), "Challenge").click()
    bot.board.accept_challenge(key := events.until(type="challenge")["challenge"]["id"])
    seat, states = seat_in(page), bot.follow(key)
    for squares, moves, reply in [("f2 f3", "f2f3", "e7e5"), ("g2 g4", "f2f3 e7e5 g2g4", "d8h4")]:
        seat.wait_for_turn()
        seat.click(*squares.split())
        states.until(moves=moves)
        bot.board.make_move(key, reply)
    assert states.until(status="mate")["winner"] == "black"
    expect(page.locator("#status")).to_have_text("Black wins by checkmate")


def test_a_name_that_is_sent_before_the_scripts_have_come_stays_in_its_field(hall, open_page):
    page = open_page()
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{hall.lan_url}/chess/challenge/{Person(hall, 'Ben').challenge()}/")
    field = page.get_by_label("Your name")
    field.fill("Anna")
    is_leaving = """({ form }) => new Promise((resolve) => {
      navigation.addEventListener("navigate", () => resolve(true));
      form.requestSubmit();
      setTimeout(resolve, 100, false);
    })"""
    assert not field.evaluate(is_leaving)
    expect(field).to_have_value("Anna")
