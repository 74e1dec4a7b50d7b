"""What hurried people do to a page."""

import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Error

from testkit.server import ROOT

_HIDE = """() => {
  const [nextFrame, waiting] = [requestAnimationFrame, []];
  const tell = (type) => {
    dispatchEvent(new Event(type));
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
  window.requestAnimationFrame = (callback) => -waiting.push(callback);
  Object.defineProperties(document, {
    hidden: { value: true, configurable: true },
    visibilityState: { value: "hidden", configurable: true },
  });
  tell("blur");
  window.showTab = (skipMs) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipMs;
    delete document.hidden;
    delete document.visibilityState;
    window.requestAnimationFrame = nextFrame;
    for (const callback of waiting) nextFrame(callback);
    tell("focus");
    return new Promise((resolve) => nextFrame(() => nextFrame(resolve)));
  };
}"""


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def one_gesture(page):
    """The hall's tap guard takes the block's taps for quick ones, however late they come."""
    site = {"domain": urlsplit(page.url).hostname, "path": "/"}

    def set_cookie(at_ms):
        page.context.add_cookies([{"name": "gestureAt", "value": str(at_ms), **site}])

    script = (ROOT / "testkit" / "one_gesture.js").read_text()
    page.add_init_script(script)
    page.evaluate(script)
    set_cookie(page.evaluate("Date.now()"))
    yield
    set_cookie(0)


def double_tap(locator, gap_ms=200):
    """Two taps on one spot, the second on whatever is there by then. With a mouse, two clicks.

    The second is a click on a phone too. Chromium never acknowledges a touch that arrives together
    with a new page, and Playwright would wait for that forever.
    """
    page = locator.page
    locator.click(trial=True)
    spot, by_touch = centre_of(locator), page.evaluate("navigator.maxTouchPoints > 0")
    page.mouse.move(*spot)
    with one_gesture(page):
        (page.touchscreen.tap if by_touch else page.mouse.click)(*spot)
        time.sleep(gap_ms / 1000)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)


@contextmanager
def finger_on(locator, right=0, down=0):
    """A finger lands on the middle, slides by so many pixels, and stays until the block ends."""
    locator.wait_for()
    x, y = centre_of(locator)
    screen = locator.page.context.new_cdp_session(locator.page)

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    touch("touchStart", {"x": x, "y": y})
    touch("touchMove", {"x": x + right, "y": y + down})
    yield
    touch("touchEnd")
    screen.detach()


def second_tab(page, url=None):
    """The same visitor again, on the same address or on `url`: same cookies, new sessionStorage."""
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab


@contextmanager
def hidden(page, skip_ms=0):
    """The tab is in the background: it is told so and gets no frames, and its timers run.

    Headless Chromium hides no tab, so a script does it. `skip_ms` puts `performance.now()` on,
    as a longer absence would.
    """
    page.evaluate(_HIDE)
    yield
    try:
        page.evaluate("(skipMs) => window.showTab?.(skipMs)", skip_ms)
    except Error as error:
        # A page that was called elsewhere leaves as soon as it is shown.
        if "context was destroyed" not in error.message:
            raise


@contextmanager
def asleep(page):
    """As on a locked phone, the tab is hidden and runs no script. Leave `page` alone meanwhile."""
    with hidden(page):
        debugger = page.context.new_cdp_session(page)
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        yield
        debugger.detach()
