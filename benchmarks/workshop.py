"""The workshop in Chromium: Run's first frame, and Compare. `league_speed` has the league.

The bot is the solution of the dogs lesson `house`, and its rival that lesson's starter code.
Compare may use both cores, and `gamehall trial --against` has one. The scene is not painted, since
software WebGL would take both cores. The last row is in CPython: what counting steps costs that bot
if it forgets its searches at every turn.
"""

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from playwright.sync_api import expect

from benchmarks.harness import (
    LOAD_CORE,
    SERVER_CORE,
    Row,
    alternate,
    moved_to,
    on_server_core,
    pinned_hall,
    set_up_django,
)
from testkit.browser import Visitors, chromium
from testkit.server import MANAGE

FIRST_FRAME_MS = """() => new Promise((resolve) => {
  const scrubber = document.querySelector("#scrubber");
  const began = performance.now();
  document.querySelector("#run").click();
  const look = () =>
    scrubber.value === "0" ? requestAnimationFrame(look) : resolve(performance.now() - began);
  requestAnimationFrame(look);
})"""
LONG_MS = 1_800_000


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(hall: Any, open_page: Any, folder: Path) -> Iterator[Row]:
    from tests.workshop import pages
    from tests.workshop.solutions import solution, starter

    new, old = folder / "new.py", folder / "old.py"
    new.write_text(solution("dogs", "house"))
    old.write_text(starter("dogs", "house"))

    def in_a_new_editor(work: Callable[[Any], float]) -> float:
        page = pages.open_editor(open_page, hall, "dogs/")
        pages.write(page, old.read_text())
        pages.press(page, "Versions")
        page.get_by_label("A name for this version").fill("Old")
        pages.press(page, "Save")
        expect(page.locator("#versions")).to_be_hidden()
        pages.write(page, new.read_text())
        figure = work(page)
        page.context.close()
        return figure

    def compare(page: Any) -> float:
        verdict = expect(page.locator("#compare-verdict"))
        pages.press(page, "Compare")
        return seconds_of(partial(verdict.to_contain_text, "Better!", timeout=LONG_MS))

    command = on_server_core(*MANAGE, "trial", "dogs", str(new), "--against", str(old))
    first_frame, in_browser, in_terminal = alternate(
        partial(in_a_new_editor, lambda page: page.evaluate(FIRST_FRAME_MS)),
        partial(in_a_new_editor, compare),
        partial(seconds_of, partial(subprocess.run, command, check=True, capture_output=True)),
    )
    yield Row("From Run until the dogs move", "ms", first_frame)
    yield Row("Compare, 50 seeds", "s", in_browser, "the command on one core", in_terminal)


def measure_counting() -> Row:
    from gamehall.workshop.trials.bot import Bot
    from tests.workshop.playing import new_trial
    from tests.workshop.solutions import solution

    source = solution("dogs", "house").replace("turn(state):", "turn(state):\n    counted.clear()")
    plain: dict[str, Any] = {}
    exec(source, plain)
    trial, states = new_trial("dogs"), []
    while not trial.simulation.is_over:
        states.append(trial.state(0))
        trial.advance()
    counted, uncounted = alternate(
        partial(seconds_of, lambda: list(map(Bot(source, 1).reply, states))),
        partial(seconds_of, lambda: list(map(plain["turn"], map(msgspec.json.decode, states)))),
    )
    return Row("A trial's turns, with steps counted", "s", counted, "plain Python", uncounted)


def run() -> Iterator[Row]:
    set_up_django()
    with (
        pinned_hall() as hall,
        moved_to(SERVER_CORE, LOAD_CORE),
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
    ):
        yield from measure(hall, partial(Visitors(browser).open, full_graphics=False), Path(folder))
    yield measure_counting()
