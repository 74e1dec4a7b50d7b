"""A round of sixteen runners that lasts the whole ten minutes."""

import gc
import sys
from types import FunctionType, ModuleType
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from maze.rules.events import Finished
from maze.tests.drawings import MatchDriver
from maze.tests.driving import peek, until
from testkit.browser import SMALL, serious_barriers


def bytes_held_by(root):
    seen, queue, total = set(), [root], 0
    while queue:
        thing = queue.pop()
        if id(thing) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            queue += gc.get_referents(thing)
    return total


@pytest.fixture(scope="module")
def long_round():
    """How it finished, and what the race held just before. The exit is moved out of reach."""
    game = MatchDriver(None, size=25, bots=16)
    game.enter("Sam", to_play=False)
    game.match.race.maze.exit = (-5, -5)
    for now in range(50, 600_000, 50):
        game.match.advance(now)
        game.match.take_events()
    held = bytes_held_by(game.match.race)
    game.match.advance(600_000)
    return game.events(Finished)[0], held


def test_it_holds_little_memory(long_round):
    finish, held = long_round
    print(f"held: {held:,} bytes; replay: {len(finish.replay):,} bytes")
    assert len(finish.tallies) == 16
    assert len(finish.replay) < held < 16 * 120_000


def test_it_is_stored_and_replays_in_the_browser(long_round, start_hall, open_page, tmp_path):
    finish, _ = long_round
    hall, round_id = start_hall(env={"GAMEHALL_GAMES": "maze"}), uuid4()
    (tmp_path / "replay").write_bytes(finish.replay)
    script = f"""
from pathlib import Path
from django.db.transaction import atomic
from maze.rules.events import Finished
from maze.rules.grid import Maze
from maze.rounds.storing import UnsavedRound
replay = Path({str(tmp_path / "replay")!r}).read_bytes()
finish = Finished(Maze({finish.maze.rows}), None, 600_000, {finish.kills}, [], [], replay, [])
unsaved = UnsavedRound(finish, "public", "public-1")
unsaved.round.id = {str(round_id)!r}
with atomic():
    unsaved.save()"""
    hall.manage("shell", "-c", script, check=True)

    page = open_page(f"{hall.lan_url}/maze/rounds/{round_id}/", device=SMALL)
    expect(page.locator("#title")).to_have_text("Nobody got out")
    expect(page.get_by_label("View").locator("option")).to_have_count(17)
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Time").fill("590000")
    expect(page.locator("#time")).to_have_text("9:50 / 10:00")
    page.get_by_label("View").select_option(index=3)
    until(page, "world.eye.position.y === 1", "replay")
    before = peek(page, "world.eye.position.toArray()", "replay")
    page.get_by_label("Speed").select_option("8")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#time")).to_have_text("10:00 / 10:00")
    assert peek(page, "world.eye.position.toArray()", "replay") != before
    assert serious_barriers(page) == []

    # The scrubber shows the moment that is held, with the kills of that moment alone.
    page.get_by_label("Speed").select_option("1")
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_label("Time").hover(position={"x": 1, "y": 5})
    page.mouse.down()
    expect(page.locator("#time")).to_have_text("0:00 / 10:00")
    page.wait_for_timeout(1500)
    assert (page.inner_text("#time"), page.inner_text("#feed")) == ("0:00 / 10:00", "")
    page.mouse.up()
    expect(page.locator("#time")).not_to_have_text("0:00 / 10:00")
