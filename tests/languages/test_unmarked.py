"""Walks the hall in a pseudo-language. A Latin word on a page was never marked for translation."""

import re
from math import inf
from urllib.parse import urlsplit

import pytest
from django.urls import Resolver404, resolve
from playwright.sync_api import expect

from chess_app.tests.people import Person
from testkit import pseudo_language
from testkit.browser import SMALL
from testkit.nights import ScriptedNight
from testkit.pseudo_language import in_greek, texts_of
from testkit.server import LAN_NAME, post_form
from tests.workshop.pages import wait_for_python

pytestmark = pytest.mark.slow

NAMES_AND_NOTATION = re.compile(
    r"Gamehall|Stockfish|FEN|PGN|CSV|TRF"
    rf"|https?://\S+|{LAN_NAME}\S*|\b[KQRBN]?[a-h1-8]?x?[a-h][1-8]\b|\bO-O(-O)?"
    r"|\badmin\b|\w+ \[bot\]|\b(?=[A-Z]*\d)[A-Z\d]{5,6}\b|\b[A-Z]{5,6}\b|\S*/\S*"
)
NOT_FOR_PLAYERS = re.compile(r"^/(admin|static|api)/|\.(csv|xlsx|json|pgn|py|trf|zip)$")


@pytest.fixture(scope="module")
def hall(new_hall):
    hall = new_hall()
    pseudo_language.install(hall.data_dir)
    with hall:
        yield hall


@pytest.fixture
def page(hall, open_page):
    """Of a teacher who has a name."""
    teacher = hall.admin_client()
    post_form(teacher, "/hall/name", {"name": "Δάσκαλος"})
    page = open_page(device=SMALL, locale=pseudo_language.CODE)
    cookies = teacher.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": hall.lan_url} for n, v in cookies])
    return page


def unmarked(page):
    return {
        (urlsplit(page.url).path, text)
        for text in texts_of(page)
        if re.search("[A-Za-z]{3}", NAMES_AND_NOTATION.sub("", text))
    }


def press(page, label):
    page.get_by_role("button", name=in_greek(label), exact=True).first.click()


def type_move(page, move):
    """The page takes a typed move only once it has heard that it is this player's turn."""
    expect(page.locator("#status")).to_contain_text(in_greek("Your move"))
    page.get_by_label(in_greek("Type a move")).fill(move)
    page.keyboard.press("Enter")


def route_of(path):
    try:
        return resolve(path).route
    except Resolver404:
        return path


def walk(page, hall, *starts, hops=inf):
    """Follows links to one page of each route. Gives what is unmarked, and the routes."""
    found, routes, paths = set(), set(), [(start, 0) for start in starts]
    for path, hop in paths:
        route = route_of(urlsplit(path).path)
        if hop > hops or route in routes or NOT_FOR_PLAYERS.search(urlsplit(path).path):
            continue
        routes.add(route)
        if "html" in page.request.get(hall.url + path).headers["content-type"]:
            page.goto(hall.lan_url + path)
            found |= unmarked(page)
            links = page.locator("a[href]:not([download])").evaluate_all("a => a.map(a => a.href)")
            own = (link.removeprefix(hall.lan_url) for link in links if hall.lan_url in link)
            paths += [(each, hop + 1) for each in own]
    return found, routes


def test_every_page_that_links_lead_to(hall, page):
    page.goto(f"{hall.lan_url}/classes/")
    page.locator("[name=name]").fill("7β")
    page.locator("[name=pasted]").fill("Άννα Λη\nΌθων Βεργ")
    press(page, "Preview")
    expect(page.locator("[name=confirm]")).to_be_visible()
    found = unmarked(page)
    press(page, "Make the accounts")
    expect(page.locator(".login-card")).to_have_count(2)
    found |= unmarked(page)
    # The class has shut the hall, but a guest's pages are wanted too.
    hall.sql("update gamehall_hallsettings set members_only = false")
    linked, routes = walk(page, hall, "/", "/card/", "/code/", "/accounts/login/")
    assert len(routes) > 25
    assert sorted(found | linked) == []


def test_a_game_of_chess_and_its_review(hall, page):
    page.goto(f"{hall.lan_url}/chess/")
    page.get_by_role("link", name=in_greek("Play Now!")).click()
    press(page, "Play!")
    type_move(page, "e4")
    expect(page.locator("#move-list ol button")).to_have_count(2)
    press(page, "Resign")
    found = unmarked(page)
    press(page, "Yes, resign")
    review = page.get_by_role("link", name=in_greek("Review the game"))
    expect(review).to_be_visible()
    found |= unmarked(page)
    review.click()
    expect(page.get_by_text("%").first).to_be_visible()
    assert found | unmarked(page) | walk(page, hall, "/profile/", hops=1)[0] == set()


def test_a_game_between_people(hall, page):
    rival = Person(hall, "Βάσω")
    key = rival.challenge()
    page.goto(f"{hall.lan_url}/chess/challenge/{key}/")
    found = unmarked(page)
    press(page, "Accept")
    expect(page.locator("#move-list")).to_be_visible()
    with rival.sit(key) as tab:
        tab.order("move", "e2e4", 0)
        type_move(page, "e5")
        tab.until(lambda state: len(state["moves"]) == 2)
        tab.order("draw", True, 2)
        expect(page.get_by_role("button", name=in_greek("Decline"))).to_be_visible()
        found |= unmarked(page)
        press(page, "Accept")
        expect(page.get_by_role("button", name=in_greek("Rematch"))).to_be_visible()
    assert (
        found | unmarked(page) | walk(page, hall, "/chess/history/", "/chess/ratings/", hops=1)[0]
        == set()
    )


def test_a_tournament(hall, page):
    page.goto(f"{hall.lan_url}/chess/tournaments/")
    page.get_by_label(in_greek("On real boards")).check()
    press(page, "Open the tournament")
    page.locator("[name=names]").fill("Άννα\nΒάσω\nΓιάννης")
    press(page, "Add these names")
    found = set()
    for label in ("Pair round %(number)s", "Start round %(number)s"):
        page.get_by_role("button", name=in_greek(label) % {"number": 1}).click()
        found |= unmarked(page)
    expect(page.get_by_text(in_greek("Enter each board's result below."))).to_be_visible()
    assert found | unmarked(page) | walk(page, hall, urlsplit(page.url).path, hops=1)[0] == set()


def test_the_workshop(hall, page):
    page.goto(f"{hall.lan_url}/workshop/dogs/lessons/street/")
    wait_for_python(page).locator("#check").click()
    expect(page.locator("#check-verdict")).to_have_class("bad")
    found = unmarked(page)
    page.goto(f"{hall.lan_url}/workshop/leagues/")
    press(page, "Open the league")
    expect(page.locator("#organiser")).to_be_visible()
    assert found | unmarked(page) == set()


@pytest.mark.parametrize(("game", "in_play"), [("dogs", "#score"), ("maze", "#crosshair")])
def test_a_live_game(hall, page, game, in_play):
    page.goto(f"{hall.lan_url}/{game}/")
    press(page, "Play")
    expect(page.locator(in_play)).to_be_visible()
    assert unmarked(page) == set()


def test_a_night_in_which_each_player_reads_their_own_language(hall, page, open_page):
    night = ScriptedNight(hall, {"dogs": {"map": "map1", "seconds": 60}})
    page.goto(hall.lan_url + night.path)
    press(page, "Join")
    neighbour = open_page(hall.lan_url + night.path, locale="ru")
    expect(neighbour.locator("#status")).to_contain_text("Дальше: Собачья охота")
    expect(page.locator("#status")).to_contain_text(in_greek("Dogs hunt"))
    found = unmarked(page)
    page.goto(f"{hall.lan_url}{night.path}screen/")
    night.order("end")
    expect(page.get_by_text(in_greek("The night is over. Well played!"))).to_be_visible()
    assert {text for _, text in found | unmarked(page) if "Club night" not in text} == set()
