"""A head-to-head league through its routes, with the test in place of the organiser's browser."""

import json
import sys
from contextlib import contextmanager

from gamehall.workshop.browser.referee import Referee
from gamehall.workshop.browser.seats import Seats
from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.trial import name_of
from tests.events.kinds import League

RIVALS = find_game("dogs").mode("rivals")


class HeadToHead(League):
    form = {"maps": [RIVALS.maps[0].id], "games_per_bot": 8}
    mode = "rivals"

    def __init__(self, organiser=None, query="", **fields):
        super().__init__(organiser, f"?game=dogs&mode=rivals{query}", **fields)

    def hand_in(self, name, source):
        client = self.join(name)
        fields = {"code": self.code, "source": source, "lesson": self.mode}
        client.post("/workshop/dogs/hand-in", fields)
        return client

    def wave(self):
        return self.organiser.post(f"{self.url}wave", {"round": self.event.round}).json()

    def store(self, game, played, seen_round=1, client=None):
        path = f"{self.url}game?round={seen_round}&game={game['id']}"
        return (client or self.organiser).post(path, played, "application/json")

    def play_wave(self, play):
        """`play(wave, pairing)` gives the pairing's games. False once the league is over."""
        wave = self.wave()
        for pairing in wave["pairings"]:
            for game, played in zip(pairing["games"], play(wave, pairing), strict=True):
                assert self.store(game, played).status_code == 204
        return bool(wave["pairings"])

    def play_out(self, play):
        while self.play_wave(play):
            pass


@contextmanager
def bots_in_this_process():
    """A seat takes over the streams and the limit of recursion."""
    streams, limit = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(limit)


def play_in_step(simulation, sources, plans):
    """As static/workshop/runtime/match.js does."""
    has_teams = hasattr(simulation, "house_bot")
    referee = Referee(name_of(simulation), has_teams, json.dumps(plans), len(sources))
    with bots_in_this_process():
        bots = list(map(Seats, sources, map(json.dumps, json.loads(referee.bot_seeds()))))
        states = referee.look()
        while states is not None:
            states = referee.play(*map(Seats.answer, bots, states))
    return json.loads(referee.results())


def by_the_rules(wave, pairing):
    ids = [bot for bot in pairing["games"][0]["bots"] if bot > 0]
    plan = {"setup": wave["setups"][pairing["map"]], "seed": pairing["seed"], "records": True}
    plans = [
        plan | {"players": [ids.index(bot) if bot > 0 else bot for bot in game["bots"]]}
        for game in pairing["games"]
    ]
    return play_in_step(RIVALS.simulation, [wave["bots"][str(bot)]["source"] for bot in ids], plans)
