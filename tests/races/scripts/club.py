from chess_app.tests.tournaments.organising import INDEX, USUAL
from tests.races.racing import Pupil, form
from tests.races.routes import fill, script

TERMS = {"color": "w", "clock": "600"}
CHALLENGE, TOURNAMENT = "/chess/challenge/<slug:key>/", f"{INDEX}<slug:code>/"


def _challenge(challenger, opponent):
    answer = challenger.post("/chess/challenge/", to=opponent.id, **TERMS)
    return answer.json()["url"].split("/")[-2]


def _tournament(organiser, **fields):
    answer = organiser.post(INDEX, **USUAL | {"name": organiser.name, "venue": "hall"} | fields)
    return answer.headers["location"].split("/")[-2]


@script("/chess/challenge/")
def offer(pupil, route):
    return form(route, to=Pupil(pupil.hall).id, **TERMS)


@script(f"{CHALLENGE}accept", f"{CHALLENGE}decline")
def answer(pupil, route):
    return form(fill(route, _challenge(Pupil(pupil.hall), pupil)))


@script(f"{CHALLENGE}cancel")
def cancel(pupil, route):
    return form(fill(route, _challenge(pupil, Pupil(pupil.hall))))


@script(INDEX)
def new_tournament(pupil, route):
    return form(route, **USUAL | {"name": pupil.name})


@script(f"{TOURNAMENT}join")
def join(pupil, route):
    return form(fill(route, _tournament(Pupil(pupil.hall))), name=pupil.name)


@script(f"{TOURNAMENT}play")
def withdraw(pupil, route):
    code = _tournament(Pupil(pupil.hall))
    pupil.post(fill(f"{TOURNAMENT}join", code), name=pupil.name)
    return form(fill(route, code), action="withdraw")


@script(f"{TOURNAMENT}organise")
def pair(pupil, route):
    path = fill(route, _tournament(pupil, venue="boards"))
    pupil.post(path, action="add", names="Ada\nBo\nCy")
    return form(path, action="pair", round=1, version="")
