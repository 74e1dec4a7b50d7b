"""The editor, on plain HTTP as on a LAN."""

import pytest
from playwright.sync_api import expect

from dogs.tests.client import Api
from maze.tests.sockets import join, new_room, room_socket
from testkit.browser import PHONE, serious_barriers
from testkit.layout import scrolls_sideways
from testkit.waiting import wait_until
from tests.workshop.leagues import named_client, open_league
from tests.workshop.pages import agree, code_in, open_editor, press, run, wait_for_python, write
from tests.workshop.solutions import solution

pytestmark = pytest.mark.slow

ENDLESS = "def turn(state):\n    while True:\n        pass\n"


def test_a_pupils_first_hour(hall, open_page):
    code = open_league(named_client(hall, "Ms Roth"))
    page = open_editor(open_page, hall, "dogs/lessons/street/")
    assert page.evaluate("isSecureContext") is False
    fault = page.locator("#fault")

    run(page, 'def turn(state)\n    return "R"\n')
    expect(fault).to_contain_text("A problem in line 1")
    expect(fault).to_contain_text("needs a colon")

    run(page, ENDLESS)
    expect(fault).to_contain_text("Is there a loop that never ends?", timeout=300_000)
    expect(page.locator("#saved")).to_have_text("Saved")
    assert code_in(page) == ENDLESS

    run(page, solution("dogs", "street"))
    expect(page.locator("#outcome")).to_contain_text("At the office: yes")
    expect(fault).to_be_empty()
    press(page, "Check")
    expect(page.locator("#check-verdict")).to_contain_text("You passed!")
    assert serious_barriers(page) == []
    page.get_by_role("link", name="Next lesson").click()
    expect(page.locator(".steps .passed")).to_have_count(1)

    page.locator(".steps").get_by_role("link", name="Workshop").click()
    page.get_by_role("link", name="Beat the house").click()
    write(wait_for_python(page), solution("dogs", "house"))
    press(page, "Compare")
    expect(page.locator("#compare-verdict")).to_contain_text("Better!", timeout=300_000)
    page.locator("#plot button").nth(6).click()
    expect(page.locator("#outcome")).to_contain_text("At the end of seed 7")

    press(page, "Hand in")
    page.get_by_label("League code").fill(code.lower())
    press(page, "Hand in by code")
    expect(page.locator("#receipt")).to_contain_text("Handed in to Bot league")
    assert hall.sql("select source from workshop_bot") == [(solution("dogs", "house"),)]


def test_faults_are_shown_on_the_pupils_own_line_on_a_phone(hall, open_page):
    page = open_editor(open_page, hall, "maze/", device=PHONE)
    for source, line, words in [
        ("def a():\n    return rnage\ndef turn(state):\n    a()", 2, "Did you mean"),
        ("def turn(state):\n    while True: print('woof')", 2, "printed too much"),
        ("def turn(state):\n\n    return 'left'", 3, "does not understand this answer"),
        ("def turn(state):\n    return bytearray(10**9)", 2, "ran out of memory"),
    ]:
        run(page, source)
        expect(page.locator("#fault")).to_contain_text(words)
        expect(page.locator("#fault h3")).to_have_text(f"A problem in line {line}")
        assert "gamehall" not in page.locator("#fault").text_content()
    assert not scrolls_sideways(page)


def send_in(page, room):
    page.get_by_text("Go live", exact=True).click()
    page.locator("#room").fill(room)
    press(page, "Send it in")


def go_live(page, room=""):
    send_in(page, room)
    expect(page.locator("#live-status")).to_contain_text("Your bot is live")


def test_a_dog_goes_live_and_comes_back(hall, open_page):
    rex = Api(hall).join("Rex")
    page = open_editor(open_page, hall, "dogs/")
    write(page, solution("dogs", "house"))
    go_live(page)
    wait_until(lambda: any(any(dog["speed"]) for dog in rex.state()["players"].values()))

    press(page, "Run")
    expect(page.locator("#confirmation")).to_contain_text("Take your bot out of the room?")
    press(page, "Cancel")
    expect(page.locator("#live-status")).to_contain_text("Your bot is live")
    assert len(rex.state()["players"]) == 2
    press(page, "Run")
    agree(page)
    wait_until(lambda: len(rex.state()["players"]) == 1)

    ben = Api(hall).join("Ben", mapId="harbour", room="CLASS7")
    send_in(page, "CLASS1")
    expect(page.locator("#confirmation")).to_contain_text("Nobody is in room CLASS1.")
    press(page, "Cancel")
    expect(page.locator("#live-status")).to_have_text("Nobody is in room CLASS1.")
    go_live(page, "class7")
    expect(page.locator("#map")).to_have_value("harbour")
    assert len(ben.state()["players"]) == 2
    press(page, "Take it out")
    wait_until(lambda: len(ben.state()["players"]) == 1)


def test_a_runner_goes_live_and_is_marked_as_a_bot(hall, open_page):
    room = new_room(hall, size=6)
    page = open_editor(open_page, hall, "maze/")
    write(page, solution("maze", "race"))
    with room_socket(hall, room) as watcher:
        join(watcher, "Ben", "spectator")
        go_live(page, room)
        places = set()
        while len(places) < 5:
            runners, _ = watcher.expect("serverSendsUpdates")
            places |= {(round(runner["x"]), round(runner["z"])) for runner in runners}
        assert [runner["name"] for runner in runners] == ["Anna [bot]"]
