"""A league that is opened and entered over HTTP, as its pages do."""

from testkit.server import fetch_ticket, post_form


def named_client(hall, name):
    client = hall.client()
    fetch_ticket(client, name)
    return client


def open_league(host, game="dogs", maps=("map1",), seeds=2):
    """Its code."""
    fields = {"title": "Bot league", "maps": list(maps), "seeds_per_map": seeds}
    answer = post_form(host, f"/workshop/leagues/?game={game}", fields)
    assert answer.status_code == 302, answer.text
    return answer.headers["location"].split("/")[-2]


def hand_in(client, code, source, game="dogs", mode=""):
    fields = {"code": code, "source": source, "lesson": mode}
    post_form(client, f"/workshop/{game}/hand-in", fields).raise_for_status()
