import re

from tests.races.racing import form
from tests.races.routes import fill, script

BOT = 'def turn(state):\n    return "R"\n'
GAME = "/workshop/<slug:label>/"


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


@script(f"{GAME}versions/delete")
def delete(pupil, route):
    pupil.post("/workshop/dogs/versions", name="one", source=BOT)
    versions = "select id from workshop_version where player_id = ?"
    [(version,)] = pupil.hall.sql(versions, pupil.id)
    return form(fill(route, "dogs"), id=version).changing(pupil.hall, versions, pupil.id)
