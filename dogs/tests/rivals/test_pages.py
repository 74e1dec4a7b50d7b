"""The pages of rivals, in Chromium, against a real server whose clock is stopped."""

import re

import pytest
from playwright.sync_api import expect

from dogs.tests.client import STOPPED_CLOCK, Api, Owner
from dogs.tests.pages import TINY
from testkit.browser import PHONE, TRICKY_NAME, serious_barriers
from testkit.gestures import second_tab
from testkit.layout import scrolls_sideways
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def api(start_shared_hall):
    return Api(start_shared_hall(*STOPPED_CLOCK))


def press_to_join(page, api, button):
    """The API's view of the page's dog."""
    with page.expect_response("**/game/join*") as answer:
        page.get_by_role("button", name=button).click()
    return Owner(api, answer.value.json())


def play_against_the_house(api, open_page):
    """The page and its dog's owner, once the countdown is over."""
    page = open_page(f"{api.hall.lan_url}/dogs/", device=TINY)
    page.get_by_label("Your name").fill(TRICKY_NAME)
    owner = press_to_join(page, api, "Rivals")
    api.tick(100)
    expect(page.locator("#team-briefing")).to_contain_text("You play for Sun")
    api.tick(2900)
    expect(page.locator("body")).to_have_attribute("data-playing", "")
    expect(page.locator(".tag.own")).to_have_text(TRICKY_NAME)
    return page, owner


def test_the_dog_runs_while_a_key_is_held(api, open_page):
    page, owner = play_against_the_house(api, open_page)
    page.keyboard.down("ArrowRight")
    wait_until(lambda: owner.dog()["speed"] == [5, 0])
    page.keyboard.up("ArrowRight")
    wait_until(lambda: owner.dog()["speed"] == [0, 0])


def test_one_button_plays_against_the_house_and_then_again(api, open_page):
    page, owner = play_against_the_house(api, open_page)
    # No key is pressed before this tick. A page repeats a move that a `state` has crossed on its
    # way, and a repeat that came after the tick would take the dog back.
    api.tick(16_000)
    expect(page.locator("#hint")).to_contain_text("A house bot is running your dog")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".tag.own")).to_be_visible()

    api.tick(104_000)
    scores = [str(score) for score in owner.state()["scores"]]
    expect(page.locator("#team-sides b")).to_have_text(scores)
    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()
    assert serious_barriers(page) == []
    page.get_by_role("button", name="Play again").click()
    wait_until(lambda: owner.state()["startsIn"] == 0)


def test_friends_find_a_room_by_its_code_from_the_classic_menu(api, open_page):
    host = open_page(f"{api.hall.lan_url}/dogs/rivals/", device=PHONE)
    host.get_by_label("Your name").fill("Host")
    assert (serious_barriers(host), scrolls_sideways(host)) == ([], False)
    host.get_by_label("Twin Bridges").check()
    host.get_by_label("Team size").select_option("2")
    press_to_join(host, api, "Invite friends")
    expect(host).to_have_url(re.compile(r"room=\w{6}&map=bridges&size=2"))
    code = re.search(r"room=(\w+)", host.url)[1]
    expect(host.locator("#team-invitation").get_by_role("link")).to_be_visible()

    invited = open_page(host.url, device=TINY)
    expect(invited.get_by_text(f"You are invited to room {code}.")).to_be_visible()
    expect(invited.get_by_label("Team size")).to_be_hidden()
    invited.close()

    friend = open_page(f"{api.hall.lan_url}/dogs/?room={code}", device=TINY)
    friend.get_by_label("Your name").fill("Friend")
    friend.keyboard.press("Enter")
    friend.get_by_role("button", name="Join Sun").click()
    sun = host.locator("#team-sides [data-side='0'] li bdi")
    expect(sun).to_have_text(["Host", "Friend"])
    friend.goto(f"{api.hall.lan_url}/dogs/?room={code}")
    press_to_join(friend, api, "Rivals")
    expect(friend).to_have_url(re.compile(f"room={code}"))
    friend.close()

    second_tab(host)
    expect(host.locator("#message")).to_have_text("Your dog is in another window now.")
    host.get_by_role("button", name="Play here").click()
    expect(sun).to_have_text(["Host", "Friend"])


def test_a_big_screen_opens_a_room_and_shows_its_game(api, open_page):
    screen = open_page(f"{api.hall.lan_url}/dogs/rivals/watch/", device=TINY)
    expect(screen.locator("#team-status")).to_have_text("Waiting for players.")
    code = re.search(r"room=(\w+)", screen.url)[1]
    owner = api.join("Rex", "icicle", mode="rivals", room=code, teamSize=2, ready=True)
    api.tick(3000)
    while not owner.state()["crown"]:
        owner.move("")
        api.tick(2000)
    expect(screen.locator("#crown")).to_contain_text("A crown worth 120")
    expect(screen.locator(".score-bar b")).to_have_text([*map(str, owner.state()["scores"])])
    expect(screen.locator(".tag[data-side='0']").first).to_be_visible()
