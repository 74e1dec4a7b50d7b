"""A hall that is started with a double-click, and what its teacher does in the browser."""

import re
import sys
from typing import NamedTuple

from playwright.sync_api import expect

from testkit.laptop import NETWORK_FILE
from testkit.server import ROOT, Hall
from testkit.waiting import wait_until

TEACHER = {"username": "weber", "password": "three tame badgers"}
FIRST_ADDRESS, NEXT_ADDRESS = "127.0.0.2", "127.0.0.3"


class Laptop(Hall):
    """Runs `gamehall start` by way of testkit/laptop.py. Its browser only notes each URL."""

    command = "start"

    def __init__(self, data_dir, *flags, env=None, **options):
        program = [sys.executable, str(ROOT / "testkit" / "laptop.py")]
        super().__init__(data_dir, *flags, program=program, env=env, **options)
        self._opened = self.data_dir / "opened"
        self._opened.touch()
        browser = f"""sh -c 'echo "$0" >>"$1"' %s '{self._opened}'"""
        self.env |= {"BROWSER": browser, "WAKEPY_FAKE_SUCCESS": "1"}
        self.move_to(FIRST_ADDRESS)

    def move_to(self, *addresses):
        """Without any, it is on no network."""
        (self.data_dir / NETWORK_FILE).write_text(" ".join(addresses))

    def url_at(self, address):
        return f"http://{address}:{self.port}"

    def opened(self, count=1):
        """All that its browser was told to open, once that is so many."""
        wait_until(lambda: len(self._opened.read_text().split()) >= count)
        return self._opened.read_text().split()


class PrintedCard(NamedTuple):
    name: str
    username: str
    password: str
    origin: str


def set_up(page, link, purpose="A class", other_devices="Yes", account=TEACHER):
    page.goto(link)
    page.get_by_label("Username").fill(account["username"])
    page.get_by_label("Password", exact=True).fill(account["password"])
    page.get_by_label("Password confirmation").fill(account["password"])
    page.get_by_label(purpose).check()
    page.get_by_label(f"{other_devices}:").check()
    page.get_by_role("button", name="Open the hall").click()
    page.wait_for_url(lambda url: "/setup/" not in url)


def make_class(page, name, pupils):
    """From the page of classes. Returns the cards that it then shows."""
    page.get_by_label("Name of the class").fill(name)
    page.get_by_label("Or paste the names").fill("\n".join(pupils))
    page.get_by_role("button", name="Preview").click()
    page.locator("button[name=confirm]").click()
    return cards_on(page)


def cards_on(page):
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    parts = ("h2", ".username", ".password", "p:last-child")
    return [
        PrintedCard(*(card.locator(part).inner_text() for part in parts))
        for card in page.locator(".login-card").all()
    ]


def agree(page):
    """To the question that is open."""
    page.locator("#confirmation button[value=yes]").click()


def finish_restore(page):
    """From the page that says what a backup replaces."""
    page.get_by_role("button", name="Replace everything").click()
    expect(page.get_by_role("heading", name="The backup is restored")).to_be_visible()


def stop_the_hall(page):
    """From /hall/manage/."""
    page.get_by_role("button", name="Stop the hall").click()
    agree(page)
    expect(page.get_by_role("heading", name="The hall has stopped")).to_be_visible()


def choose_password(page, link, password):
    """For a link that resets or recovers one."""
    page.goto(link)
    page.get_by_label("New password", exact=True).fill(password)
    page.get_by_label("New password confirmation").fill(password)
    page.get_by_role("button", name="Change password").click()
    expect(page.get_by_text("Your password has been changed.")).to_be_visible()


def link_in(text, path):
    """The one-time link to this path, in what a command has printed."""
    return re.search(rf"http://\S+{path}\?code=[\w-]+", text)[0]
