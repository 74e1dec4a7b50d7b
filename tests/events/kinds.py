"""Each kind of event, run through its routes by Django's test client, behind one interface."""

import csv
import io
import json

from django.test import Client

from gamehall.events.live.state import read_state
from gamehall.events.models import Event
from gamehall.identity.models import Player
from gamehall.night.course import store_placings
from gamehall.night.stages import Mark


def person(name):
    """A guest's browser, with their `player`."""
    client = Client()
    client.player = Player.objects.get(
        pk=client.post("/hall/ticket", {"name": name}).json()["player"]
    )
    return client


class Running:
    """A subclass says how one is opened, and how a first result comes about."""

    def __init__(self, organiser=None, query="", **fields):
        self.organiser = organiser or person("Coach")
        answer = self.organiser.post(
            self.form_path + query, {"title": "Cup", **self.form, **fields}
        )
        assert answer.status_code == 302, answer.text
        self.url = answer["Location"]
        self.code = self.url.split("/")[-2]

    @property
    def event(self):
        return Event.objects.get(code=self.code).reread()

    @property
    def state(self):
        return read_state(self.event, for_organiser=True)

    def try_to_join(self, client):
        return client.post(f"{self.url}join")

    def join(self, who):
        """`who` is a name or a client. Gives the client, with its `entrant` id."""
        client = person(who) if isinstance(who, str) else who
        answer = self.try_to_join(client)
        assert answer.status_code < 400, answer.text
        client.entrant = self.event.entrants.get(player=client.player).pk
        return client

    def try_to(self, action, client=None, **fields):
        return (client or self.organiser).post(f"{self.url}organise", {"action": action, **fields})

    def do(self, action, **fields):
        answer = self.try_to(action, **fields)
        assert answer.status_code < 300, answer.text

    def ask(self, client, action):
        return client.post(f"{self.url}take-part", {"action": action})

    def standings(self):
        return [(row["place"], row["name"], row["points"]) for row in self.state["standings"]]

    def names(self):
        return [name for _, name, _ in self.standings()]

    def spreadsheet(self):
        text = self.organiser.get(f"{self.url}results.csv").content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))


class Night(Running):
    form_path = "/night/"
    form = {"stages": ["dogs", "chess_app"], "dogs-map": "map1", "dogs-seconds": 60}
    form |= {"chess_app-level": 1, "chess_app-minutes": 5}

    def begin(self):
        key = self.event.stages.filter(status="waiting").last().key
        self.do("start", stage=key)
        return key

    def play(self, *best_first):
        self.begin()
        marks = {each.player.pk: Mark((-at,), "ok") for at, each in enumerate(best_first)}
        store_placings(self.event.running_stage(), marks)


class Tournament(Running):
    form_path = "/chess/tournaments/"
    form = {"venue": "hall", "system": "swiss", "swiss_rounds": 3, "minutes": 5, "increment": 3}

    def begin(self):
        self.do("pair", round=1, version="")
        self.do("start", version=self.state["draft"]["version"])

    def play(self, winner, loser):
        self.begin()
        [board] = self.state["round"]["boards"]
        result = "1-0" if board["white"] == winner.entrant else "0-1"
        self.do("result", board=board["id"], result=result)


class League(Running):
    form_path = "/workshop/leagues/"
    form = {"maps": ["map1"], "seeds_per_map": 2}
    mode = ""

    def try_to_join(self, client):
        fields = {"code": self.code, "source": f"# by {client.player.name}", "lesson": self.mode}
        return client.post("/workshop/dogs/hand-in", fields)

    def begin(self):
        self.do("start", round=self.event.round)

    def score(self, client, trial, points):
        scores = json.dumps([{"trial": trial, "points": points}])
        fields = {"round": self.event.round, "entry": client.entrant, "scores": scores}
        return self.organiser.post(f"{self.url}scores", fields)

    def play(self, winner, loser):
        """The loser has a trial left, so that the league goes on."""
        self.begin()
        for client, trial, points in [(winner, 0, 30), (winner, 1, 30), (loser, 0, 10)]:
            self.score(client, trial, points)


KINDS = [Night, Tournament, League]
