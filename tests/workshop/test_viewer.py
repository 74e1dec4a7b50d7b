"""Replay files, and the page that plays them."""

import gzip
import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from gamehall.results.models import TeamReplay
from testkit.browser import PHONE, serious_barriers
from testkit.layout import scrolls_sideways

REPLAYS = Path(__file__).with_name("replays")
"""Version 1, as `gamehall match --replay` wrote them. They are never edited."""
RIVALS = (REPLAYS / "rivals-1.json").read_bytes()


def changed(**fields):
    return json.dumps(json.loads(RIVALS) | fields).encode()


def upload(client, content):
    return client.post("/workshop/replay/", {"file": SimpleUploadedFile("game.json", content)})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"def turn(state): pass", "not a replay"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a replay"),
        (b'{"bots": [], "games": 100, "wins": [61, 37]}', "not a replay"),
        (b'{"a":' * 100_000, "not a replay"),
        (RIVALS[:-50], "cut short"),
        (RIVALS + RIVALS, "damaged: JSON is malformed"),
        (changed(version=2, games="another form"), "newer Gamehall"),
        (changed(turnMs="fast"), "$.turnMs"),
        (changed(games=[]), "holds no game"),
        (changed(game="snake"), "snake (rivals)"),
        (changed(mode="tag"), "dogs (tag)"),
        (RIVALS + b" " * 4_000_000, "4 MB at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_shown_is_refused_with_its_cause(db, client, content, cause):
    answer = upload(client, content)
    assert (answer.status_code, cause in answer.context["problem"]) == (400, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_the_same_replay(db, client, encoding):
    text = json.dumps(json.loads(RIVALS), indent=1).replace("\n", "\r\n")
    assert upload(client, text.encode(encoding)).context["viewing"]["replay"] == json.loads(RIVALS)


def test_a_live_game_is_sent_as_stored_and_named_by_its_page(db, client):
    TeamReplay.objects.create(
        uid="a1", game="dogs", content=gzip.compress(RIVALS), seats=["", None]
    )
    viewing = client.get("/workshop/games/a1/").context["viewing"]
    assert viewing["seats"] == ["Someone", "Comet"]
    assert client.get(viewing["replay"]).content == RIVALS
    packed = client.get(viewing["replay"], headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.content) == RIVALS
    assert client.get("/workshop/games/b2/").status_code == 404


def watch(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Replay file").set_input_files(file)
    page.get_by_role("button", name="Watch").click()


@pytest.mark.parametrize("name", ["rivals-1.json", "flags-1.json"])
def test_a_stored_file_plays_on_a_phone_without_python(hall, open_page, name):
    page = open_page(f"{hall.lan_url}/workshop/replay/", device=PHONE, full_graphics=False)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    watch(page, (REPLAYS / name).read_bytes())
    expect(page.locator("#verdict")).to_have_text("house:2 wins!")
    sun = page.locator("#sides li").first
    expect(sun).to_contain_text("Failed in turn 21, in line 3: Error")
    expect(sun).to_contain_text("ZeroDivisionError")
    page.locator("#scrubber").press("End")
    expect(page.locator("#scrubber")).to_have_attribute("aria-valuetext", "Turn 21")
    page.get_by_text("Game 2, seed 7").click()
    expect(sun).to_contain_text("house:2")
    expect(page.locator("#scores li")).to_have_count(2)
    expect(page.locator("#replay-problem")).to_be_empty()
    assert (serious_barriers(page), scrolls_sideways(page)) == ([], False)
    assert not [url for url in asked if "pyodide" in url]


def test_frames_that_the_scene_cannot_draw_are_called_damaged(hall, open_page):
    page = open_page(f"{hall.lan_url}/workshop/replay/", full_graphics=False)
    game = json.loads(RIVALS)["games"][0]
    watch(page, changed(games=[game | {"frames": [*game["frames"], {"dogs": 5}]}]))
    expect(page.locator("#verdict")).to_have_text("house:2 wins!")
    page.locator("#scrubber").press("End")
    expect(page.locator("#replay-problem")).to_contain_text("the game cannot draw it")
