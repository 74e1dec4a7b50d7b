"""A night that runs in the test's own process."""

from django.test import Client

from gamehall.games.stages import Mark
from gamehall.models import Entrant, Player
from gamehall.night.bulletins.bulletin import read_bulletin
from gamehall.night.changes import stages

CHESS = ("chess_app", {"level": 1, "minutes": 5})


class Evening:
    """A night of two stages in this process."""

    def __init__(self):
        self.host = Client()
        self.host.post("/hall/name", {"name": "Host"})
        self.night = stages.create_night(Player.objects.latest("pk"), "Club", [CHESS, CHESS])
        self.path = self.night.get_absolute_url()

    def join(self, name, **headers):
        client = Client()
        client.answer = client.post(f"{self.path}join", {"name": name}, **headers)
        client.entrant = Entrant.objects.order_by("pk").last()
        return client

    def order(self, action, **fields):
        return self.host.post(f"{self.path}host", {"action": action, **fields})

    def start(self):
        key = self.night.stages.filter(status="waiting").first().key
        stages.start_stage(self.night, key)
        return key

    def play(self, *best_first):
        self.start()
        marks = {each.entrant.player_id: Mark((-at,), "ok") for at, each in enumerate(best_first)}
        stages.store_placings(self.night.running_stage(), marks)

    def standings(self):
        return [(s.place, s.name, s.points) for s in read_bulletin(self.night, {}).standings]

    def names(self):
        return [name for _, name, _ in self.standings()]
