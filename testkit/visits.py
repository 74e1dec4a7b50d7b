"""Visits a game's page until it can be played, and counts what crossed the wire."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from playwright.sync_api import expect

from testkit.waiting import wait_until

# A browser without tabs does not fetch the tab's icon by itself.
_LOAD_ICON = """Object.assign(new Image(), {
  src: document.querySelector("link[rel=icon]").href,
}).decode()"""


@dataclass
class Visit:
    paths: list[str] = field(default_factory=list)
    """Of the requests that the browser's cache did not answer, sockets included."""
    size: int = 0
    """The bytes of their answers, with headers and as compressed."""

    @property
    def static_paths(self):
        return [path for path in self.paths if path.startswith("/static/")]


class Traffic:
    """What Chromium's own network panel would show for a page."""

    def __init__(self, page):
        self._page = page
        self._urls, self._sizes, self._cached, self._frames = {}, {}, set(), []
        session = page.context.new_cdp_session(page)
        session.on("Network.requestWillBeSent", self._on_request)
        session.on("Network.requestServedFromCache", lambda e: self._cached.add(e["requestId"]))
        session.on("Network.responseReceived", self._on_response)
        session.on("Network.loadingFinished", self._on_finished)
        session.on("Network.loadingFailed", self._on_finished)
        session.on("Network.webSocketCreated", self._on_socket)
        session.on("Network.webSocketFrameReceived", self._on_frame)
        session.send("Network.enable")

    def wait_for_event(self, name):
        self._wait(lambda: any(f'["{name}"' in frame for frame in self._frames))

    def take(self):
        """Waits for the answers that are on their way, and starts a new count."""
        self._wait(lambda: self._urls.keys() <= self._sizes.keys() | self._cached)
        sent = [key for key, url in self._urls.items() if key not in self._cached and "://" in url]
        paths = [urlsplit(self._urls[key]).path for key in sent]
        size = sum(self._sizes[key] for key in sent) + sum(map(len, self._frames))
        self._urls, self._frames = {}, []
        return Visit(paths, int(size))

    def _wait(self, condition):
        # Playwright hands events over only during a call.
        wait_until(lambda: self._page.evaluate("true") and condition())

    def _on_request(self, event):
        request = event["request"]
        # With a HEAD, a page that has waited long asks whether the network is still there.
        if request["method"] != "HEAD" and not request["url"].startswith(("data:", "blob:")):
            self._urls[event["requestId"]] = request["url"]

    def _on_response(self, event):
        if event["response"].get("fromDiskCache"):
            self._cached.add(event["requestId"])

    def _on_finished(self, event):
        self._sizes[event["requestId"]] = event.get("encodedDataLength", 0)

    def _on_socket(self, event):
        self._urls[event["requestId"]], self._sizes[event["requestId"]] = event["url"], 0

    def _on_frame(self, event):
        self._frames.append(event["response"]["payloadData"])


def _press_play(page, url, button="Play"):
    page.goto(url)
    play = page.get_by_role("button", name=button, exact=True)
    expect(play).to_be_visible()
    if (name := page.get_by_label("Your name")).is_visible():
        name.fill("Anna")
    play.click()


def play_dogs(page, traffic, url):
    _press_play(page, f"{url}/dogs/")
    traffic.wait_for_event("state")


def play_rivals(page, traffic, url):
    _press_play(page, f"{url}/dogs/rivals/")
    traffic.wait_for_event("state")


def play_maze(page, traffic, url):
    _press_play(page, f"{url}/maze/")
    traffic.wait_for_event("serverAcceptsPlayer")


def play_flags(page, traffic, url):
    """The maze's menu counts too."""
    _press_play(page, f"{url}/maze/", re.compile("^Flags"))
    expect(page.locator("#team-briefing")).to_contain_text("You play for")


def play_chess(page, traffic, url):
    """The form that starts the game counts too."""
    page.goto(f"{url}/settings.html")
    if (name := page.locator("[name=username]")).is_visible():
        name.fill("Anna")
        page.keyboard.press("Enter")
    else:
        page.goto(f"{url}/game")
    expect(page.locator("#cm-chessboard-sprite svg")).to_be_attached()


GAMES = {
    "dogs": play_dogs,
    "rivals": play_rivals,
    "chess": play_chess,
    "maze": play_maze,
    "flags": play_flags,
}


def visit_twice(page, url, game):
    """A first and a second visit. The second is in a new tab, which has only the cache to go by."""
    visits = []
    for _ in range(2):
        traffic = Traffic(page)
        GAMES[game](page, traffic, url)
        page.evaluate(_LOAD_ICON)
        visits.append(traffic.take())
        page.close()
        page = page.context.new_page()
    return visits


def start_odd_one(page, url, name):
    """The game in examples/odd-one."""
    page.goto(url)
    page.get_by_role("link", name="Odd One Out").click()
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#standings .mine")).to_contain_text(name)


def tap_the_odd_one(page):
    """Taps until it counts: the puzzle may change between the look and the tap."""

    def attempt():
        letters = page.locator("#tiles button").all_inner_texts()
        if letters:
            page.locator("#tiles button").nth(
                letters.index(min(letters, key=letters.count))
            ).click()
        page.wait_for_timeout(300)
        return page.locator("#standings .mine span").inner_text() != "0 points"

    wait_until(attempt)
