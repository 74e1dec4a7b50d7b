"""What release 1.0.0 stored opens whole, from its data folder and from its backup."""

from html import escape

import pytest

from testkit.server import post_form
from testkit.sockets import BareSocket
from tests.released.reading import (
    PASSWORD,
    browser_of,
    read_bulletin,
    read_dog,
    read_everything,
    read_json,
)
from tests.released.release import SOURCES, Release

RELEASE = Release("175b963")
KEYS, ANSWERS = RELEASE.keys, RELEASE.answers

pytestmark = pytest.mark.server


@pytest.fixture(scope="module", params=SOURCES)
def hall(request, tmp_path_factory):
    with RELEASE.hall(request.param, tmp_path_factory.mktemp("released")) as hall:
        # Read before any test plays on, so that the tests may run in any order.
        hall.answers = read_everything(hall, KEYS)
        yield hall
        assert "Traceback" not in hall.log, hall.log


@pytest.mark.parametrize("item", ANSWERS)
def test_every_item_reads_as_the_release_read_it(hall, item):
    assert RELEASE.as_released(hall.answers[item], ANSWERS[item]) == ANSWERS[item]


def test_profiles_show_each_result_with_a_link_that_opens(hall):
    for person in ("Anna", "Bo", "Ünal"):
        browser, released = browser_of(hall, KEYS, person), ANSWERS["players"][person]
        page = browser.get("/profile/").text
        assert escape(released["name"]) in page
        for result in released["results"]:
            assert escape(result["summary"]) in page
            if result["link"]:
                assert result["link"] in page
                assert browser.get(result["link"]).status_code == 200


def test_leaderboards_keep_their_players_and_leave_out_the_banned_and_the_hidden(hall):
    pages = {
        board: hall.client().get(f"/leaderboards/?board={board}").raise_for_status().text
        for board in ("chess", "dogs", "maze-fastest-7")
    }
    assert all("Anna" in page for page in pages.values())
    assert escape("<b>Ünal 밥</b>") in pages["chess"]
    assert "Cheat" not in pages["chess"]
    assert "Rude" not in pages["chess"]


def test_the_banned_stay_banned(hall):
    assert post_form(browser_of(hall, KEYS, "Cheat"), "/hall/ticket").status_code == 403


def test_the_account_logs_in_with_its_password(hall):
    browser = hall.client()
    login = post_form(browser, "/accounts/login/", {"username": "anna", "password": PASSWORD})
    assert login.status_code == 302
    results = read_json(browser, "/profile/data.json")["results"]
    assert len(results) == len(ANSWERS["players"]["Anna"]["results"])


def test_the_moderator_is_still_logged_in_and_finds_the_log_and_the_imprint(hall):
    admin = browser_of(hall, KEYS, "admin")
    log = admin.get("/admin/admin/logentry/").raise_for_status().text
    assert "Banned" in log
    assert "Hidden from the boards" in log
    assert "The chess club" in admin.get("/imprint.html").text


def test_the_running_chess_game_goes_on_with_its_clock(hall):
    bo = browser_of(hall, KEYS, "Bo")
    bo.post("/move", content="g1f3").raise_for_status()
    state = read_json(bo, "/chess/state")
    assert state["moves"][:3] == [*ANSWERS["chess games"]["Bo"]["state"]["moves"], "g1f3"]
    assert 600_000 < state["clock"]["leftMs"] <= 920_000


def test_a_dog_obeys_its_token(hall):
    client, token = hall.client(), KEYS["tokens"]["public"]
    headers = {"Authorization": f"Bearer {token}"}
    client.post("/api/v1/game/player/action", json={"move": "R"}, headers=headers)
    [dog] = read_dog(client, token)["state"]["players"].values()
    assert dog["speed"] == [4, 0]


def test_the_private_maze_room_opens_at_its_size(hall):
    with BareSocket(hall, f"/socket.io/?room={KEYS['maze room']}") as socket:
        socket.emit("userRequiresGame", "Watcher", "spectator")
        maze, _ = socket.expect("serverAcceptsSpectator")
    assert len(maze) == len(ANSWERS["replays"]["private"]["maze"])


def test_the_host_finishes_the_running_stage_and_its_score_counts(hall):
    code, released = KEYS["nights"]["running"], ANSWERS["nights"]["running"]
    order = {"action": "finish", "stage": released["stages"][0][0]}
    assert post_form(browser_of(hall, KEYS, "host"), f"/night/{code}/organise", order).is_success
    bulletin = read_bulletin(hall, code, lambda bulletin: bulletin["stages"][0]["status"] == "done")
    [line] = bulletin["standings"]
    assert line["cells"][0]["label"] == released["standings"][0]["cells"][0]["label"]
    assert line["points"] == 1
