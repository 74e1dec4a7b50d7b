"""What the workshop's pages send, for Django's test client."""

import json

from django.test import Client

from gamehall.web.refusals import PROBLEM_JSON
from gamehall.workshop.models import League

BOT = 'def turn(state):\n    return "R"  # <b>größer</b>\n'


def stranger():
    return Client(headers={"Accept": PROBLEM_JSON})


def guest(name):
    client = stranger()
    client.post("/hall/ticket", {"name": name})
    return client


def order(client, what, **fields):
    return client.post(f"/workshop/dogs/{what}", {"source": BOT} | fields)


def token_of(client):
    return client.get("/workshop/dogs/").context["work"]["token"]


def edit(client, source=BOT, *, token=None, **fields):
    fields = {"tab": "a", "number": 1, "revision": 0, "source": source} | fields
    return client.post("/workshop/draft", fields | {"token": token or token_of(client)})


def new_league(host, query="", **fields):
    fields = {"title": "Cup", "maps": ["map1"], "seeds_per_map": 2} | fields
    assert host.post(f"/workshop/leagues/?game=dogs{query}", fields).status_code == 302
    return League.objects.last()


def command(client, league, action, seen_round=1):
    return client.post(
        f"{league.get_absolute_url()}organise", {"action": action, "round": seen_round}
    )


def score(client, league, *trials):
    """Each of `trials` is what differs from 40 points in trial 0."""
    scores = json.dumps([{"trial": 0, "points": 40} | each for each in trials or [{}]])
    fields = {"round": 1, "entry": league.entrants.first().pk, "scores": scores}
    return client.post(f"{league.get_absolute_url()}scores", fields)
