"""The game-night stage, in a real night."""

import re

import pytest
from playwright.sync_api import expect

from dogs.tests.client import LOOT_CONFIG, STOPPED_CLOCK, Api, config_flags, error_of
from dogs.tests.pages import TINY
from testkit.browser import TRICKY_NAME, open_with_cookies
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket


@pytest.fixture(scope="module")
def api(start_shared_hall, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)
    return Api(start_shared_hall(*flags, *STOPPED_CLOCK))


@pytest.fixture
def night(api):
    return ScriptedNight(api.hall, {"dogs": {"map": "map1", "seconds": 900}})


def start(night, *names):
    clients = [night.join(name) for name in names]
    night.order("start", stage=night.keys[0])
    return clients


def enter(api, night, client):
    return api.join("Dog", night=night.keys[0], ticket=fetch_ticket(client))


def test_a_hunt_survives_a_restart_and_ranks_by_score(api, night):
    idler, scorer = start(night, "Idler", "Scorer")
    owner, other = enter(api, night, scorer), enter(api, night, idler)
    owner.fetch_a_bone()
    api.tick(60_000)
    before = owner.state()
    api.hall.restart()
    assert owner.state() == before
    assert other.is_known()

    night.order("finish", stage=night.keys[0])
    standings = night.bulletin(until=lambda bulletin: bulletin["over"])["standings"]
    assert [(line["place"], line["name"]) for line in standings] == [(1, "Scorer"), (2, "Idler")]
    assert (owner.is_known(), api.records()) == (False, [])
    scores = api.hall.sql("SELECT score FROM gamehall_result WHERE category = 'night' ORDER BY 1")
    assert scores == [(0,), (before["players"][owner.id]["score"],)]
    assert api.hall.sql("SELECT room FROM dogs_snapshot") == []


def test_a_player_who_comes_back_gets_the_same_dog_and_cannot_retire_it(api, night):
    [client] = start(night, "Al")
    first = enter(api, night, client)
    first.fetch_a_bone()
    again = enter(api, night, client)
    assert (again.id, again.dog()["score"], first.is_known()) == (first.id, 10, False)
    with again.socket() as socket:
        assert socket.call("retire")[0]["code"] == "huntRunning"


def test_only_those_in_the_night_may_join_its_hunt(api, night):
    start(night, "Al")
    for ticket in (None, fetch_ticket(api.hall.client(), "Stranger")):
        assert error_of(api.try_join(night=night.keys[0], ticket=ticket)) == (403, "notInHunt")


def test_the_page_joins_at_once_and_the_big_screen_shows_it(api, night, open_page):
    [client] = start(night, TRICKY_NAME)
    entrance = night.entrance(client)
    page = open_with_cookies(open_page, client, device=TINY)
    page.goto(api.hall.lan_url + entrance.geturl())
    expect(page.locator(".tag.own")).to_have_text(TRICKY_NAME)

    page.goto(f"{api.hall.lan_url}{night.path}screen")
    screen = page.frame_locator("iframe")
    expect(screen.locator("#standings bdi")).to_have_text(TRICKY_NAME)
    expect(screen.locator("#timer")).to_have_text(re.compile(r"1\d:\d\d"))
