"""Runs a game night over plain HTTP."""

from urllib.parse import urlsplit

from testkit.browser import TRICKY_NAME
from testkit.server import post_form
from testkit.sockets import BareSocket
from testkit.waiting import PATIENCE_S

_HARD_NAMES = ["Alexandra Montgomery", "W" * 20, TRICKY_NAME, "Владислава", "김하늘", "Jo"]
WHOLE_CLASS = [*_HARD_NAMES, *(f"Pupil {n}" for n in range(len(_HARD_NAMES) + 1, 61))]
"""Sixty names."""


class ScriptedNight:
    """`stages` maps a row's name to its settings: `dogs`, `dogs.rivals`, a repeat `dogs:2`."""

    def __init__(self, hall, stages, host=None):
        self.hall = hall
        self.host = host or hall.client()
        fields = {"title": "Club night", "name": "Host", "stages": list(stages)}
        for game, settings in stages.items():
            fields |= {f"{game}-{name}": value for name, value in settings.items()}
        answer = post_form(self.host, "/night/", fields)
        assert answer.status_code == 302, answer.text
        self.path = answer.headers["location"]
        self.code = self.path.split("/")[2]
        self.keys = [stage["key"] for stage in self.bulletin()["stages"]]

    def join(self, name, hall=None):
        client = (hall or self.hall).client()
        answer = post_form(client, f"{self.path}join", {"name": name})
        assert answer.status_code == 302, answer.text
        return client

    def join_all(self, names=WHOLE_CLASS):
        """Each one's client, by name."""
        return {name: self.join(name) for name in names}

    def order(self, action, client=None, **fields):
        return post_form(client or self.host, f"{self.path}organise", {"action": action, **fields})

    def entrant_ids(self):
        """By shown name."""
        return {line["name"]: line["id"] for line in self.bulletin()["standings"]}

    def entrance(self, client):
        """Where the player is sent now."""
        return urlsplit(client.get(f"{self.path}play").headers["location"])

    def bulletin(self, until=lambda bulletin: True, timeout_s=PATIENCE_S):
        with BareSocket(self.hall, f"/night/socket.io/?room={self.code}") as socket:
            while not until(bulletin := socket.expect("bulletin", timeout_s)[0]):
                pass
        return bulletin


def plan_playlist(page, *titles):
    """On the page that plans a night, makes the playlist these stages. Gives its rows."""
    rows = page.locator("#playlist > li")
    rows.evaluate_all("(all) => all.forEach((row) => row.remove())")
    for title in titles:
        page.locator("#offers").get_by_role("button", name=title).click()
    return rows
