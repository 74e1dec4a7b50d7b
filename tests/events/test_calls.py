"""For every kind of event that begins games for its players: any page takes them there."""

import re

import pytest
from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from chess_app.tests.people import Person
from testkit.browser import PHONE, open_with_cookies
from testkit.gestures import hidden, second_tab
from tests.events.kinds import Night, Tournament
from tests.events.served import Served, agree, press

A_GAME = re.compile(r"/game\?night=|/chess/game/")


@pytest.fixture(params=[Night, Tournament], ids=lambda kind: kind.__name__)
def cup(request, hall):
    cup = Served(hall, request.param)
    cup.join("Bo")
    return cup


def test_a_page_that_was_loaded_while_withdrawn_takes_me_there_once(cup, open_page):
    ada = cup.join("Ada")
    ada.post(f"{cup.url}take-part", action="withdraw")
    page = open_with_cookies(open_page, ada.client, cup.lan_url, device=PHONE)
    press(page, "Come back")
    expect(page.get_by_text("You are in.")).to_be_visible()
    cup.begin()
    expect(page).to_have_url(A_GAME)
    expect(page.locator("#board")).to_be_visible()

    page.goto(f"{cup.hall.lan_url}/leaderboards/")
    page.get_by_role("link", name="Go to your game").click()
    expect(page).to_have_url(A_GAME)


def test_a_guests_page_that_was_loaded_before_they_joined_takes_them_there(cup, open_page):
    lobby = open_with_cookies(open_page, Person(cup.hall).client)
    sockets = []
    lobby.on("websocket", lambda socket: sockets.append(socket))
    lobby.goto(cup.hall.lan_url)
    tab = second_tab(lobby, cup.lan_url)
    assert sockets == []
    with lobby.expect_websocket():
        press(tab, "Join")
    tab.close()
    cup.begin()
    expect(lobby).to_have_url(A_GAME)


def test_an_account_that_joins_elsewhere_is_taken_there_when_its_tab_is_shown(cup, open_page):
    ada = Person(cup.hall, has_account=True)
    page = open_with_cookies(open_page, ada.client, f"{cup.hall.lan_url}/profile/")
    with hidden(page):
        cup.join(ada)
        cup.begin()
        expect(page).to_have_title(re.compile("has started!"))
    expect(page).to_have_url(A_GAME)


def test_in_another_game_i_am_asked_the_organiser_sees_it_and_there_is_a_way_back(cup, open_page):
    ada = cup.join("Ada")
    other_game = f"{cup.hall.lan_url}/chess/game/{ada.begin(Person(cup.hall, 'Rival'))}/"
    page = open_with_cookies(open_page, ada.client, other_game)
    organiser = open_with_cookies(open_page, cup.organiser.client, cup.lan_url)
    expect(organiser.locator("#roster")).to_contain_text("Ada in another game")
    cup.begin()
    press(page.get_by_role("alertdialog"), "Cancel")
    Seat(page).click("e2", "e4")
    Seat(page).expect_moves(1)

    page.get_by_role("link", name="Go to your game").click()
    expect(page.get_by_role("link", name="Back to it")).to_be_visible()
    page.goto(f"{cup.hall.lan_url}/leaderboards/")
    page.get_by_role("link", name="Back to it").click()
    expect(page).to_have_url(other_game)


def test_there_is_a_way_back_to_a_game_against_stockfish_with_a_clock(hall, open_page):
    cup = Served(hall, Tournament)
    cup.join("Bo")
    ada = cup.join("Ada")
    ada.post("/game", username="Ada", color="w", difficulty=1, clock="300+3")
    assert ada.client.post("/move", content="e2e4").status_code == 200
    page = open_with_cookies(open_page, ada.client, f"{hall.lan_url}/leaderboards/")
    cup.begin()
    agree(page)
    page.get_by_role("link", name="Back to it").click()
    expect(page).to_have_url(f"{hall.lan_url}/game")


def test_a_run_in_dogs_is_another_game_too(cup, open_page):
    page = open_with_cookies(open_page, cup.join("Ada").client, f"{cup.hall.lan_url}/dogs/")
    press(page, "Play")
    expect(page.locator("#score")).to_be_visible()
    organiser = open_with_cookies(open_page, cup.organiser.client, cup.lan_url)
    cup.begin()
    expect(organiser.locator("#roster")).to_contain_text("Ada in another game")
    agree(page)
    expect(page).to_have_url(A_GAME)
    expect(organiser.locator("#roster")).not_to_contain_text("in another game")
