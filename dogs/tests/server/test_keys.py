"""Dogs that join with an account's key, in an open hall and in one for members."""

import subprocess
import sys

import pytest

from dogs.tests.client import LOOT_CONFIG, STOPPED_CLOCK, Api, config_flags, error_of
from testkit.server import ROOT, fetch_ticket, post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    return config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)


@pytest.fixture(scope="module")
def api(start_shared_hall, maps):
    return Api(start_shared_hall(*maps, *STOPPED_CLOCK))


@pytest.fixture(scope="module")
def closed_hall(start_shared_hall, maps):
    return start_shared_hall(*maps, "--members-only")


def new_key(hall, *arguments):
    return hall.manage("create_key", *arguments, check=True).stdout.strip()


def ban(hall, name):
    [(player_id,)] = hall.sql("SELECT id FROM gamehall_player WHERE name = ?", name)
    fields = {"action": "ban", "_selected_action": player_id}
    post_form(hall.admin_client(), "/admin/gamehall/player/", fields)


def test_a_keys_result_is_its_accounts_until_a_ban(api):
    anna = Api(api.hall, new_key(api.hall, "anna"))
    anna.join("Rex").fetch_a_bone()
    api.tick(30_000)
    [row] = api.http.get("/dogs/data/fame?map=map1").json()["rows"]
    assert (row["name"], row["score"]) == ("anna", 10)
    assert "anna" in api.http.get("/leaderboards/").text

    running = anna.join("Rex")
    ban(api.hall, "anna")
    wait_until(lambda: not running.is_known())
    assert error_of(anna.try_join()) == (403, "banned")
    assert error_of(Api(api.hall, "ghk_wrong").try_join()) == (401, "invalidKey")


def test_a_bot_accounts_dog_carries_the_mark_whatever_name_it_sends(api):
    owner = Api(api.hall, new_key(api.hall, "robo", "--bot")).join("A person", room="marked")
    assert owner.names() == ["robo [bot]"]
    with owner.socket() as socket:
        assert "person" not in socket.expect("state")[0]["players"][owner.id]


def test_a_blocked_word_is_refused_in_a_dogs_name(api):
    post_form(api.hall.admin_client(), "/admin/gamehall/blockedword/add/", {"word": "stinker"})
    wait_until(lambda: api.try_join("Mr S-t-i-n-k-e-r", room="words").status_code == 400)
    assert error_of(api.try_join("STINKER")) == (400, "badName")


def test_a_members_dog_has_its_player_and_its_token_makes_no_second_dog(closed_hall):
    member = Api(closed_hall)
    member.http = closed_hall.admin_client()
    fetch_ticket(member.http)
    token = member.join("Rex", room="cookie").token
    dog = Api(closed_hall, token)
    assert dog.get("game/state").is_success
    assert error_of(dog.try_join()) == (401, "unauthorized")


def test_the_example_bot_plays_in_a_members_only_hall_until_its_key_is_revoked(closed_hall):
    command = [sys.executable, ROOT / "examples/dogs_bot.py", "--server", closed_hall.url]
    command += ["--key", new_key(closed_hall, "fetcher", "--bot")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as bot:
        try:
            assert "points" in bot.stdout.readline()
            [(key_id,)] = closed_hall.sql("SELECT id FROM gamehall_key")
            fields = {"action": "delete_selected", "_selected_action": key_id, "post": "yes"}
            post_form(closed_hall.admin_client(), "/admin/gamehall/key/", fields)
            assert bot.communicate(timeout=30)[1].endswith("has been revoked.\n")
        finally:
            bot.terminate()
