import re
from secrets import token_hex

from tests.races.racing import Order, Pupil, form
from tests.races.routes import fill, script
from tests.workshop.leagues import hand_in, open_league

BOT = 'def turn(state):\n    return "R"\n'
GAME, LEAGUE = "/workshop/<slug:label>/", "/workshop/leagues/<code>/"


@script(f"{GAME}stored", f"{GAME}versions", f"{GAME}pass", f"{GAME}ticket")
def keep_code(pupil, route):
    return form(fill(route, "dogs"), source=BOT, name="one", lesson="street")


def _token_of(pupil):
    return re.search(r'"token": "(.+?)"', pupil.client.get("/workshop/dogs/").text)[1]


@script("/workshop/draft")
def edit(pupil, route):
    return form(route, token=_token_of(pupil), source=BOT, tab="a", number=1, revision=0)


@script("/workshop/draft")
def put_aside(pupil, route):
    return form(route, token=_token_of(pupil), source=BOT)


@script("/workshop/leagues/")
def new_league(pupil, route):
    return form(f"{route}?game=dogs", title=token_hex(4), maps="map1", seeds_per_map=2)


@script(f"{GAME}hand-in")
def enter(pupil, route):
    return form(fill(route, "dogs"), source=BOT, code=open_league(Pupil(pupil.hall).client))


@script(f"{LEAGUE}host")
def start(pupil, route):
    code = open_league(pupil.client)
    hand_in(Pupil(pupil.hall).client, code, BOT)
    return form(fill(route, code), action="start", round=1)


@script(f"{LEAGUE}scores")
def score(pupil, route):
    host = Pupil(pupil.hall)
    code = open_league(host.client)
    hand_in(pupil.client, code, BOT)
    host.post(fill(f"{LEAGUE}host", code), action="start", round=1)
    [(entry,)] = pupil.hall.sql("select id from workshop_entry where player_id = ?", pupil.id)
    fields = {"round": 1, "entry": entry, "trial": 0, "points": 40}
    # The score that is raced is then the last, which ends the league.
    host.post(fill(route, code), **fields | {"trial": 1})
    return Order(fill(route, code), {"data": fields}, sender=host.client)
