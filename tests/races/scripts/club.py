from tests.races.racing import Pupil, form
from tests.races.routes import fill, script

TERMS = {"color": "w", "clock": "600"}
CHALLENGE = "/chess/challenge/<slug:key>/"


def _challenge(challenger, opponent):
    answer = challenger.post("/chess/challenge/", to=opponent.id, **TERMS)
    return answer.json()["url"].split("/")[-2]


@script("/chess/challenge/")
def offer(pupil, route):
    return form(route, to=Pupil(pupil.hall).id, **TERMS)


@script(f"{CHALLENGE}accept", f"{CHALLENGE}decline")
def answer(pupil, route):
    return form(fill(route, _challenge(Pupil(pupil.hall), pupil)))


@script(f"{CHALLENGE}cancel")
def cancel(pupil, route):
    return form(fill(route, _challenge(pupil, Pupil(pupil.hall))))


@script("/chess/learn/pawn-wars/start")
def start_a_pawn_war(pupil, route):
    games = "select count(*) from chess_app_game where white_id = ?"
    return form(route, level=1).changing(pupil.hall, games, pupil.id)
