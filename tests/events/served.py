"""An event of any kind on a real hall."""

import json
import re

from chess_app.tests.people import Person


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def agree(page):
    page.locator("#confirmation button").first.click()


class Served:
    """`kind` is one of `kinds.KINDS`."""

    def __init__(self, hall, kind):
        self.hall, self.organiser = hall, Person(hall, "Coach")
        self.url = self.organiser.post(kind.form_path, title="Cup", **kind.form).headers["location"]
        self.lan_url = hall.lan_url + self.url

    @property
    def state(self):
        page = self.organiser.client.get(self.url).text
        return json.loads(re.search(r'id="setup"[^>]*>(.*?)</script>', page, re.S)[1])["state"]

    def join(self, who):
        person = Person(self.hall, who) if isinstance(who, str) else who
        assert person.post(f"{self.url}join").is_redirect
        return person

    def do(self, action, **fields):
        self.organiser.post(f"{self.url}organise", action=action, **fields).raise_for_status()

    def begin(self):
        """A night's chess stage, or a tournament's first round."""
        if stages := self.state.get("stages"):
            return self.do("start", stage=stages[-1]["key"])
        self.do("pair", round=1, version="")
        return self.do("start", version=self.state["draft"]["version"])
