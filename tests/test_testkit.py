"""The helpers that other tests rely on do to a page what they say."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from testkit.browser import BIG_SCREEN, DESKTOP, PHONE, serious_barriers
from testkit.gestures import asleep, double_tap, finger_on, hidden, second_tab
from testkit.layout import (
    scrolls_sideways,
    shows_briefly,
    smallest_font_px,
    texts_in_view,
    wait_until_all_shown,
)
from testkit.nights import WHOLE_CLASS, ScriptedNight
from testkit.server import post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

TALLY = "/tally/socket.io/?room=main"
COUNTERS = """() => {
  Object.assign(window, { frameCount: 0, timerCount: 0, timerTimes: [], states: [] });
  const draw = () => requestAnimationFrame(() => draw(frameCount++));
  draw();
  setInterval(() => (timerCount = timerTimes.push(Date.now())), 10);
  document.onvisibilitychange = () => states.push(document.visibilityState);
}"""


@pytest.fixture(scope="module")
def hall(start_shared_hall, tally_env):
    return start_shared_hall(env=tally_env)


def players_called(hall, name):
    return hall.sql("select id from gamehall_player where name = ?", name)


def test_a_slow_network_takes_its_round_trip(hall, network_to):
    client = network_to(hall, latency_ms=200).client()
    assert client.get("/healthz").raise_for_status().elapsed.total_seconds() >= 0.2


def test_a_held_socket_is_silent_and_loses_nothing(hall, network_to):
    network = network_to(hall)
    with BareSocket(network, TALLY) as far, BareSocket(hall, TALLY) as near:
        [count] = near.call("press")
        with network.held():
            far.emit("press")
            assert near.call("press") == [count + 1]
        assert far.call("press") == [count + 3]


def test_an_answer_is_lost_after_the_hall_has_acted(hall, network_to):
    network = network_to(hall)
    client = network.client()
    client.get("/admin/login/")
    with ThreadPoolExecutor() as pool, network.held(answers_only=True):
        answer = pool.submit(post_form, client, "/hall/name", {"name": "Lost"})
        wait_until(lambda: players_called(hall, "Lost"))
        network.drop()
    assert isinstance(answer.exception(), httpx.TransportError)


def test_a_network_that_is_down_breaks_sockets_and_refuses_requests(hall, network_to):
    network = network_to(hall)
    socket = BareSocket(network, TALLY)
    with network.down():
        with pytest.raises(ConnectionClosed):
            socket.expect("nothing")
        with pytest.raises(httpx.TransportError):
            network.client().get("/healthz")
    assert network.client().get("/healthz").status_code == 200


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_the_second_tap_comes_while_a_form_is_on_its_way(hall, network_to, open_page, device):
    network = network_to(hall)
    page = open_page(f"{network.lan_url}/healthz", device=device)
    page.set_content(
        '<meta name="viewport" content="width=device-width">'
        '<form action="/healthz"><button name="sent">Go</button></form>'
    )
    page.evaluate(
        "void (onclick = () => { sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1; })"
    )
    with network.held():
        double_tap(page.get_by_role("button"))
    # The second tap cancels the first one's request, which `wait_for_url` would take for a failure.
    expect(page).to_have_url(f"{network.lan_url}/healthz?sent=")
    assert page.evaluate("sessionStorage.taps") == "2"


def test_a_double_tap_that_a_slow_machine_draws_out_is_still_one_gesture(hall, open_page):
    page = open_page(hall.lan_url)
    page.evaluate("""async () => {
      const main = document.querySelector("main");
      main.innerHTML = "<button>0</button>";
      (await import("hall/taps.js")).onPress(main.firstChild, () => main.firstChild.innerText++);
    }""")
    button = page.locator("main button")
    double_tap(button, gap_ms=1000)
    button.click()
    assert button.inner_text() == "2"


def test_a_click_waits_for_the_pages_scripts(hall, open_page):
    page, scripts = open_page(), []
    page.route("**/late.js", lambda route: scripts.append(route))
    html = "<button>Go</button><script type=module src=/late.js></script>"
    page.route("**/late", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{hall.lan_url}/late", wait_until="commit")
    expect(page.get_by_role("button")).to_be_disabled()
    wait_until(lambda: page.evaluate("true") and scripts)
    scripts[0].fulfill(
        body="onclick = () => document.title = 'Heard'", content_type="text/javascript"
    )
    page.get_by_role("button").click()
    assert page.title() == "Heard"


@pytest.mark.parametrize("measure", [serious_barriers, scrolls_sideways])
def test_a_page_is_measured_only_when_its_scripts_have_run(hall, open_page, measure):
    page = open_page()
    mend = "document.querySelector('img').remove()"
    html = (
        "<html lang=en><title>Late</title><img style='display: block; width: 200vw; height: 1px'>"
        "<script type=module src=/late.js></script>"
    )

    def send_late(route):
        page.wait_for_timeout(1000)
        route.fulfill(body=mend, content_type="text/javascript")

    page.route("**/late.js", send_late)
    page.route("**/late", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{hall.lan_url}/late", wait_until="commit")
    page.locator("img").wait_for()
    assert not measure(page)


def test_a_text_that_has_come_and_gone_is_seen(open_page):
    page = open_page()
    page.set_content("<p>Wait</p>")
    with shows_briefly(page.locator("p"), "^3$"):
        for text in ("3", ""):
            page.locator("p").evaluate("(p, text) => { p.textContent = text }", text)
    assert page.inner_text("p") == ""


def test_a_finger_slides_and_stays(open_page):
    page = open_page(device=PHONE)
    page.set_content(
        '<meta name="viewport" content="width=device-width">'
        '<p style="height: 200px; touch-action: none" onpointermove="this.innerText = event.x"'
        ' onpointerup="this.innerText = `lifted`">'
    )
    with finger_on(page.locator("p"), right=50):
        expect(page.locator("p")).to_have_text("230")
    expect(page.locator("p")).to_have_text("lifted")


def test_a_second_tab_shares_the_cookies_and_not_the_session_storage(hall, open_page):
    page = open_page(f"{hall.lan_url}/healthz")
    page.evaluate("document.cookie = sessionStorage.seat = 'seat=1'")
    assert second_tab(page).evaluate("[document.cookie, sessionStorage.length]") == ["seat=1", 0]


def test_a_hidden_tab_draws_nothing_and_a_sleeping_one_runs_nothing(open_page):
    page = open_page()
    page.evaluate(COUNTERS)
    with hidden(page, skip_ms=3_600_000):
        frames, timers = page.evaluate("[frameCount, timerCount]")
        wait_until(lambda: page.evaluate("timerCount") > timers + 20)
        # One frame had been asked for before.
        assert page.evaluate("frameCount") <= frames + 1
    assert page.evaluate("performance.now()") > 3_600_000
    wait_until(lambda: page.evaluate("frameCount") > frames + 2)

    with asleep(page):
        fell_asleep_ms = time.time() * 1000
        time.sleep(0.5)
        woke_ms = time.time() * 1000
    assert page.evaluate("states") == ["hidden", "visible"] * 2
    assert not [at for at in page.evaluate("timerTimes") if fell_asleep_ms < at < woke_ms - 1]


def test_only_what_is_wholly_on_the_screen_is_in_view(open_page):
    page = open_page(device=BIG_SCREEN)
    page.set_content(
        "<style>* { margin: 0 } p { height: 500px; font-size: 30px }</style>"
        '<p>one</p><p style="opacity: 0">two</p><p>three</p>'
    )
    assert texts_in_view(page.locator("p")) == ["one"]
    assert (smallest_font_px(page.locator("p")), scrolls_sideways(page)) == (30, False)
    with pytest.raises(AssertionError, match=r"never in view: \['three'\]"):
        wait_until_all_shown(page.locator("p"), ["one", "three"], timeout_s=0)


def test_a_whole_class_fits_a_night(hall):
    night = ScriptedNight(hall, {"tally": {"seconds": 600}})
    night.join_all()
    assert {line["name"] for line in night.bulletin()["standings"]} == set(WHOLE_CLASS)
    assert len(WHOLE_CLASS) == 60
