"""People who play each other over HTTP and the chess socket, as their pages do."""

import json
import re
from secrets import token_hex

from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import PATIENCE_S

PASSWORD = "plum-rocket-41"
FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"


class Person:
    """A guest, or an account. `hall` may be one node of a cluster."""

    def __init__(self, hall, name="Ada", *, has_account=False):
        self.hall, self.name, self.client = hall, name, hall.client()
        self.id = self.post("/hall/ticket", name=name).json()["player"]
        if has_account:
            fields = {"username": token_hex(6), "password1": PASSWORD, "password2": PASSWORD}
            assert self.post("/accounts/signup/", **fields).status_code == 302

    def post(self, path, **fields):
        return post_form(self.client, path, fields)

    def offer(self, to="link", **terms):
        return self.post("/chess/challenge/", **{"to": to, "color": "w", "clock": "600"} | terms)

    def challenge(self, to="link", **terms):
        """Its key."""
        return self.offer(to, **terms).raise_for_status().json()["url"].split("/")[-2]

    def answer(self, key, answer="accept"):
        return self.post(f"/chess/challenge/{key}/{answer}")

    def begin(self, black, **terms):
        """The key of a game in which this person has White."""
        key = self.challenge(black.id, **terms)
        black.answer(key).raise_for_status()
        return key

    def follow(self, **wanted):
        auth = {"ticket": fetch_ticket(self.client), **wanted}
        return BareSocket(self.hall, "/chess/socket.io/", auth)

    def sit(self, key):
        return Tab(self.hall, key, fetch_ticket(self.client))


class Tab(BareSocket):
    """A game's page. `state` is the latest that it has read."""

    def __init__(self, hall, key, ticket=""):
        super().__init__(hall, f"/chess/socket.io/?game={key}", {"ticket": ticket})
        [self.state] = self.expect("game")

    def read(self, timeout_s=PATIENCE_S):
        frame = super().read(timeout_s)
        if frame.startswith('42["game"'):
            self.state = json.loads(frame[2:])[1]
        return frame

    def order(self, event, *values):
        """The refusal's code, or None if it was done."""
        [refusal] = self.call(event, *values) or [None]
        return refusal and refusal["code"]

    def until(self, condition):
        while not condition(self.state):
            self.read()
        return self.state

    def ending(self):
        return self.until(lambda state: state["ending"])["ending"]


def take_turns(white, black, moves, first_ply=0):
    for ply, uci in enumerate(moves.split(), first_ply):
        assert (black if ply % 2 else white).order("move", uci, ply) is None


def stored_state(hall, key):
    """As a page that is opened now has it."""
    with hall.client() as client:
        page = client.get(f"/chess/game/{key}/").raise_for_status().text
    return json.loads(re.search(r'id="state"[^>]*>(.*?)</script>', page, re.S)[1])
