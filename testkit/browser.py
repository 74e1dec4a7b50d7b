"""Chromium pages that are watched for errors and for requests to other hosts."""

import asyncio
import os
import re
import shutil
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from testkit.server import LAN_NAME, ROOT
from testkit.waiting import PATIENCE_S

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
SMALL = {"viewport": {"width": 640, "height": 400}}
"""For 3D pages, which software WebGL draws slowly."""
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
SHORT_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
BIG_SCREEN = {"viewport": {"width": 1920, "height": 1080}}
TRICKY_NAME = "<b>Ünal 밥</b>"
OUTAGE = r"net::ERR_|WebSocket connection to|status of 50[234]"
"""What Chromium logs by itself while a server is away."""

_FLAGS = [
    # Only WebGL goes through the emulated GPU. All else is drawn far faster without it.
    "--use-angle=swiftshader-webgl",
    "--enable-unsafe-swiftshader",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    # Optimising Pyodide costs a short-lived worker more than it gains.
    "--js-flags=--wasm-tiering-budget=2000000000 --no-wasm-inlining"
    " --no-wasm-loop-unrolling --no-wasm-loop-peeling",
]
_NAMES = [
    # The shell builds no window with toolbars around each visitor, which takes seconds.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
PATIENCE_MS = PATIENCE_S * 1000


@contextmanager
def chromium():
    names = filter(None, [os.environ.get("GAMEHALL_CHROMIUM"), *_NAMES])
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name it in GAMEHALL_CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


class SharedChromium:
    """One browser for many tests.

    Playwright marks its event loop as running in this thread for as long as it lives, and both
    the ORM and pytest-asyncio refuse to work in such a thread. So the mark is set only while a
    test has borrowed the browser, with the call that Playwright itself uses.
    """

    def __enter__(self):
        self._stack = ExitStack()
        self._browser = self._stack.enter_context(chromium())
        self._loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        return self

    def __exit__(self, *_):
        with self.borrow() as browser, self._stack:
            browser.close()

    @contextmanager
    def borrow(self):
        asyncio._set_running_loop(self._loop)
        try:
            yield self._browser
        finally:
            asyncio._set_running_loop(None)


class Visitors:
    """Opens each page in a browser context of its own, and collects what went wrong in them."""

    def __init__(self, browser):
        self.browser = browser
        self.faults = []
        self._contexts = []

    def close(self):
        for context in self._contexts:
            context.close()

    def open(self, url=None, *, device=DESKTOP, allow=None, full_graphics=True, **options):
        """`allow` is a pattern for console errors that the test provokes.

        Without `full_graphics`, a 3D scene runs but is not painted: see cheap_graphics.js.
        """
        context = self.browser.new_context(**device, **options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=ROOT / "testkit" / "pointer_lock.js")
        context.add_init_script(path=ROOT / "testkit" / "until_ready.js")
        if not full_graphics:
            context.add_init_script(path=ROOT / "testkit" / "cheap_graphics.js")

        def on_console(message):
            if message.type == "error" and not (allow and re.search(allow, message.text)):
                self.faults.append(f"{message.text} at {message.location['url']}")

        def on_request(request):
            address = urlsplit(request.url)
            if not re.fullmatch(rf"|{LAN_NAME}|127\.0\.0\.\d", address.hostname or ""):
                self.faults.append(f"a request to {request.url}")

        context.on("console", on_console)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        context.on("request", on_request)
        page = context.new_page()
        if url:
            page.goto(url)
        return page


def serious_barriers(page):
    return barriers(page, ("serious", "critical"))


def barriers(page, impacts=("minor", "moderate", "serious", "critical")):
    """What axe-core finds on the page, once it has loaded."""
    page.wait_for_load_state()
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    report = page.evaluate("axe.run({preload: false, iframes: false})")
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in report["violations"]
        if violation["impact"] in impacts
    ]


def type_login(page, username, password):
    """Fills in the login form that the page shows, and sends it."""
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in", exact=True).click()


def open_with_cookies(open_page, client, url=None, **options):
    """A page for the person whom an HTTP client is. It reaches the hall by its `lan_url`."""
    page = open_page(**options)
    site = {"domain": LAN_NAME, "path": "/"}
    page.context.add_cookies(
        [{"name": c.name, "value": c.value, **site} for c in client.cookies.jar]
    )
    if url:
        page.goto(url)
    return page
