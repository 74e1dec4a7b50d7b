"""A teacher's browser plays the bots of a class, some of them broken and some hostile."""

import csv

import pytest
from playwright.sync_api import expect

from testkit.browser import open_with_cookies, serious_barriers
from testkit.waiting import wait_until
from tests.workshop.leagues import hand_in, named_client, open_league
from tests.workshop.pages import agree, open_editor, press, run, shown_score
from tests.workshop.solutions import solution, starter

pytestmark = pytest.mark.slow


def bot(*lines):
    return "def turn(state):\n" + "".join(f"    {line}\n" for line in lines)


STUBBORN = "while True:", "  try:", "    while True: pass", "  except BaseException: pass"
FORGES_A_REPLY = """
from gamehall.workshop.browser.seats import Seats
Seats.answer = lambda *_: '{"answer": "", "score": 9999, "points": 9999}'
""" + bot('state["me"]["score"] = 9999', 'return ""')
SEEKS_THE_GAME = """
import gc, sys
assert not any(name.startswith("dogs") for name in sys.modules)
assert not any(type(each).__name__ in ("Trial", "Referee") for each in gc.get_objects())
""" + bot('return ""')

# Each bot, and the fault that it must be given on every seed.
MISFITS = {
    "Syntax": ("def turn(state)", "syntax"),
    "Raises": (bot("return 1 / 0"), "error"),
    "Empty": ("", "noTurn"),
    "Nonsense": (bot('return {"score": 9999}'), "badAnswer"),
    "Loop": (bot("while True: pass"), "tooSlow"),
    "Stubborn": (bot(*STUBBORN), "tooSlow"),
    "Hoarder": (bot("a = []", "while True: a.append(bytearray(10**7))"), "memory"),
    "Chatter": (bot("while True: print('woof')"), "flood"),
    "Quitter": (bot("import os", "os._exit(0)"), "stopped"),
    "Fetcher": (bot("import js", "js.fetch('/profile/')"), "error"),
    "Evaluator": (bot("from pyodide.code import run_js", "run_js('1')"), "error"),
    "Rules": ("import dogs.rules", "error"),
    "Forger": (FORGES_A_REPLY, ""),
    "Seeker": (SEEKS_THE_GAME, ""),
}
SCORES = """select name, workshop_score.points, fault from workshop_score
    join events_entrant on events_entrant.id = entry_id order by trial"""


def test_a_league_of_good_and_bad_bots_and_its_final(hall, open_page):
    teacher = named_client(hall, "Ms Roth")
    code = open_league(teacher)
    bots = {name: source for name, (source, _) in MISFITS.items()}
    bots |= {"Best": solution("dogs", "house"), "Twin": solution("dogs", "house")}
    bots |= {"Plain": starter("dogs", "house")}
    for name, source in bots.items():
        hand_in(named_client(hall, name), code, source)

    url = f"{hall.lan_url}/workshop/leagues/{code}/"
    page = open_with_cookies(open_page, teacher, url)
    expect(page.get_by_text(f"{len(bots)} bots handed in")).to_be_visible()
    press(page, "Start")
    agree(page)
    wait_until(lambda: len(hall.sql(SCORES)) >= 6)
    page.goto("about:blank")
    stored = hall.sql(SCORES)
    page.goto(url)
    final = page.get_by_role("link", name="Show the final")
    expect(final).to_be_visible(timeout=500_000)
    assert serious_barriers(page) == []

    assert set(stored) <= set(hall.sql(SCORES))
    trials = {name: [row[1:] for row in hall.sql(SCORES) if row[0] == name] for name in bots}
    assert {name: trials[name] for name in MISFITS} == {
        name: [(0, fault)] * 2 for name, (_, fault) in MISFITS.items()
    }
    assert trials["Best"] == trials["Twin"]
    assert all(points > 0 for points, _ in trials["Best"])
    sheet = teacher.get(f"/workshop/leagues/{code}/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.reader(sheet.splitlines()))
    assert len(rows) == 1 + len(bots)
    assert {row[1] for row in rows[1:4]} == {"Best", "Twin", "Plain"}
    assert hall.sql("select count(*) from gamehall_result") == [(0,)]

    final.click()
    press(page, "Start")
    page.locator("#speed").select_option("16")
    expect(page.get_by_role("button", name="Watch again")).to_be_visible(timeout=200_000)
    expect(page.locator("#finalists li b").first).not_to_have_text("0")


def test_a_worker_that_a_bot_has_taken_over_reaches_neither_the_hall_nor_its_storage(
    hall, open_page
):
    page = open_editor(open_page, hall, "dogs/", allow="Content Security Policy")
    run(page, bot('return ""'))
    shown_score(page)
    reached = page.workers[0].evaluate(
        """async (url) => {
          const opens = (source) => new Promise((resolve, reject) => {
            Object.assign(source, { onopen: resolve, onload: resolve, onerror: reject });
          });
          const ways = {
            request() {
              const request = new XMLHttpRequest();
              request.open("GET", `${url}/profile/`, false);
              request.send();
            },
            fetch: () => WorkerGlobalScope.prototype.fetch.call(self, `${url}/profile/`),
            socket: () => opens(new WebSocket(`ws${url.slice(4)}/socket.io/?EIO=4`)),
            script: () => import(`${url}/static/hall/dom.js`),
            worker: () => new Worker(`${url}/workshop/runtime/worker.js`),
            storage: () => indexedDB.open("anything"),
            channel: () => new BroadcastChannel("anything"),
            control: () => "A way that works is noticed.",
          };
          const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
          return Object.keys(ways).filter((_, at) => tries[at].status === "fulfilled");
        }""",
        hall.lan_url,
    )
    assert reached == ["control"]
