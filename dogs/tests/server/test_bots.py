"""What a bot's author gets: the description of the API, and the example."""

import runpy
import subprocess
import sys
from itertools import islice

import pytest

from dogs.tests.client import Api
from testkit.server import ROOT

BOT = ROOT / "examples/dogs_bot.py"


@pytest.fixture(scope="module")
def api(start_shared_hall):
    env = {"GAMEHALL_JOINS_PER_MINUTE": "100000"}
    return Api(start_shared_hall("--tick-period", 0, server="uvicorn", env=env))


@pytest.mark.parametrize("map_id", ["map1", "harbour", "frost"])
def test_the_example_bot_scores_on_every_shipped_map(api, map_id):
    bot = runpy.run_path(str(BOT))
    for score in islice(bot["play"](bot["Api"](api.hall.url), "Bot", map_id, "bots"), 1000):
        if score:
            break
        api.tick(80)
    assert score > 0


def test_the_reference_page_shows_every_route_and_type(api):
    description, page = api.http.get("/dogs/openapi.json").json(), api.http.get("/dogs/api/").text
    assert (description["openapi"], len(description["paths"])) == ("3.1.0", 8)
    assert all(
        name in page for name in (*description["paths"], *description["components"]["schemas"])
    )
    assert "at most 86400000" in page


@pytest.mark.parametrize(
    "selection",
    [
        # Fuzzed ticks of a day would retire the dog whose token the other routes are tried with.
        ["--exclude-operation-id=tick"],
        # To JSON Schema `5.0` is an integer, but this API's clients expect it to be refused.
        ["--include-operation-id=tick", "--exclude-checks=positive_data_acceptance"],
    ],
    ids=["all but tick", "tick"],
)
def test_schemathesis_finds_no_fault(api, tmp_path, selection):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{api.hall.url}/dogs/openapi.json"]
    command += ["--seed=1", "--max-examples=25", "--phases=examples,coverage,fuzzing", *selection]
    command += ["--header", f"Authorization: Bearer {api.join().token}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
