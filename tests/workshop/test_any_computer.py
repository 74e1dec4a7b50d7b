"""A computer that is slow, busy, asleep or broken changes no result."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from gamehall.workshop.simulators import find_game
from testkit.browser import SMALL, open_with_cookies
from testkit.waiting import wait_until
from tests.workshop.computers import slowed, stand_still
from tests.workshop.leagues import hand_in, named_client, open_league
from tests.workshop.pages import agree, open_editor, press, run
from tests.workshop.playing import play, play_together
from tests.workshop.solutions import solution, starter

pytestmark = pytest.mark.slow

FETCHER = solution("dogs", "house")
LONG_MS = 300_000


def fetcher_that(statement):
    """It scores as `FETCHER` does."""
    return f"{FETCHER}\nfetch = turn\ndef turn(state):\n    {statement}\n    return fetch(state)\n"


def host_page(hall, open_page, bots, **options):
    """Of a league that is still to be started."""
    teacher = named_client(hall, "Ms Roth")
    code = open_league(teacher)
    for name, source in bots.items():
        hand_in(named_client(hall, name), code, source)
    url = f"{hall.lan_url}/workshop/leagues/{code}/"
    return open_with_cookies(open_page, teacher, url, **options), code


def start(page):
    """Gives the seeds."""
    press(page, "Start")
    agree(page)
    return [trial["seed"] for trial in data_of(page, "schedule")["trials"]]


def fetchers_scores(seeds):
    return [(play("dogs", FETCHER, seed=seed)["score"], "") for seed in seeds]


def data_of(page, name):
    return page.locator(f"script#{name}").evaluate("(script) => JSON.parse(script.text)")


def scores_in(hall, code):
    return hall.sql(
        f"""select workshop_score.points, fault from workshop_score
        join events_entrant on events_entrant.id = entry_id
        join events_event on events_event.id = event_id
        where code = '{code}' order by trial"""
    )


def final_link(page):
    link = page.get_by_role("link", name="Show the final")
    expect(link).to_be_visible(timeout=LONG_MS)
    return link


def test_a_closed_lid_costs_a_bot_nothing(hall, open_page):
    page, code = host_page(hall, open_page, {"Ben": fetcher_that("sum(range(30_000))")})
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.add_init_script("""{
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.given[0] === "answer") window.isPlaying = true;
        postMessage.call(this, message);
      };
    }""")
    seeds = start(page)
    wait_until(lambda: page.evaluate("window.isPlaying"))
    stand_still(page, seconds=8)
    final_link(page)
    assert scores_in(hall, code) == fetchers_scores(seeds)
    # One made the snapshot, one was the referee and one the bot: nothing was played again.
    assert len(workers) == 3


def test_a_slow_computer_gives_the_same_score(hall, open_page):
    lesson = find_game("dogs").lesson("house")
    page = open_editor(open_page, hall, "dogs/lessons/house/")
    half_a_turn = "for _ in range(0 if state['time'] else 10_000_000): state['time']"
    with slowed(page, times=6):
        run(page, fetcher_that(half_a_turn))
        expect(page.locator("#outcome")).to_have_text("Playing…")
        expect(page.locator("#outcome")).not_to_have_text("Playing…", timeout=LONG_MS)
    lead = play("dogs", FETCHER, lesson.map)["lead"]
    shown = page.locator("#outcome").text_content()
    assert float(shown.rpartition(": ")[2]) == pytest.approx(lead, abs=0.051)


def test_endless_work_that_no_step_counts_is_stopped_on_its_line(hall, open_page):
    page = open_editor(open_page, hall, "dogs/")
    run(page, "def turn(state):\n  while True:\n    try: sum(range(10**5))\n    except: pass")
    expect(page.locator("#fault")).to_contain_text("a loop that never ends", timeout=LONG_MS)
    # The alarm comes after the call or at the loop's jump, whichever Python polls next.
    expect(page.locator("#fault h3")).to_have_text(re.compile("A problem in line [23]"))


def test_a_final_is_not_decided_by_its_scene(hall, open_page):
    bots = {"Ben": FETCHER, "Finn": starter("dogs", "house")}
    page, _ = host_page(hall, open_page, bots, device=SMALL, full_graphics=True)
    start(page)
    link = final_link(page)
    throttle = partial(page.context.new_cdp_session(page).send, "Emulation.setCPUThrottlingRate")
    throttle({"rate": 2})
    link.click()
    final = data_of(page, "final")
    expect(page.get_by_role("button", name="Start")).to_be_enabled(timeout=LONG_MS)
    # The workers end when the whole trial has been played.
    wait_until(lambda: page.evaluate("true") and not page.workers, timeout_s=LONG_MS / 1000)
    throttle({"rate": 1})
    press(page, "Start")
    page.locator("#scrubber").press("End")
    page.locator("#step-back").dispatch_event("click")
    page.locator("#play").dispatch_event("click")
    expect(page.get_by_role("button", name="Watch again")).to_be_visible(timeout=LONG_MS)
    scores = play_together("dogs", [bot["source"] for bot in final["bots"]], final["seed"])
    assert page.locator("#finalists b").all_text_contents() == [
        str(score) for score in sorted(scores, reverse=True)
    ]


SHORT_OF_MEMORY = """
const { grow: realGrow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > 100e6) throw new RangeError();
  return realGrow.call(this, pages);
};"""
CANNOT_LOAD = "throw new Error('No worker today.');"
BREAKS_DOWN = """
addEventListener("message", ({ data }) => {
  if (data.given[0] === "answer") throw new Error("Broken down.");
});"""


def test_a_failure_of_the_computer_is_never_a_bots_zero(hall, open_page):
    hungry = fetcher_that("state['time'] or bytearray(120_000_000)")
    page, code = host_page(hall, open_page, {"Ben": hungry})
    flaws = []

    def serve_worker(route):
        """The third worker of a page is the bot's."""
        flaw = flaws.pop(0) if flaws else ""
        script = hall.client().get("/workshop/runtime/worker.js").text
        route.fulfill(body=f"{flaw}\n{script}", content_type="text/javascript")

    page.context.route("**/runtime/worker.js*", serve_worker)
    flaws[:] = "", "", SHORT_OF_MEMORY
    seeds = start(page)
    expect(page.locator("#now-playing")).to_contain_text("This computer is short of memory")

    flaws[:] = "", "", CANNOT_LOAD
    page.reload()
    expect(page.locator("#loading")).to_contain_text("Python did not start")
    assert scores_in(hall, code) == []

    flaws[:] = "", "", BREAKS_DOWN
    press(page, "Try again")
    final_link(page)
    assert scores_in(hall, code) == fetchers_scores(seeds)
