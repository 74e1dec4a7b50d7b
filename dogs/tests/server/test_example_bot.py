"""The example bot as a pupil runs it: downloaded from the hall, and started with plain Python."""

import subprocess
import sys

import pytest

from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from testkit.server import free_port, post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def api(start_shared_hall, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)
    return Api(start_shared_hall(*flags, server="uvicorn"))


@pytest.fixture(scope="module")
def command(api, tmp_path_factory):
    assert 'href="/dogs/api/dogs_bot.py"' in api.http.get("/dogs/api/").text
    source = api.http.get("/dogs/api/dogs_bot.py").text
    assert f'default="{api.hall.url}"' in source
    path = tmp_path_factory.mktemp("download") / "dogs_bot.py"
    path.write_text(source)
    return [sys.executable, "-I", "-S", path]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--map", "no where"], "Map not found"),
        (["--room", "7B"], "Failed to parse the request"),
        (["--name", ""], "Failed to parse the request"),
        (["--server", f"http://127.0.0.1:{free_port()}"], "Cannot reach"),
        (["--server", "hall"], "Cannot reach"),
        (["--key", "ghk_wrong"], "This key is not ours"),
    ],
    ids=["map", "room", "name", "port", "address", "key"],
)
def test_a_wrong_flag_ends_it_with_one_line(command, flags, message):
    result = subprocess.run([*command, *flags], capture_output=True, text=True, timeout=60)
    [line] = result.stderr.splitlines()
    assert (result.returncode, line.startswith(message)) == (1, True), line


def test_it_keeps_its_dog_over_a_restart_and_joins_again_once_that_has_retired(api, command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert "points" in bot.stdout.readline()
            witness = api.join("Witness")
            dogs = witness.get("game/players").json()
            api.hall.restart()
            [dog_id] = dogs.keys() - {witness.id}
            score = witness.state()["players"][dog_id]["score"]
            wait_until(lambda: witness.state()["players"][dog_id]["score"] > score)

            removal = {"action": "remove", "member": dog_id}
            post_form(api.hall.admin_client(), "/admin/live/room/?key=dogs:map1", removal)
            wait_until(lambda: witness.names() == ["Witness", "Fetch-o-matic"])
        finally:
            bot.terminate()
