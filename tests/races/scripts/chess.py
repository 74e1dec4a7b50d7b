from chess_app.tests.driving import MATE_IN_ONE, begin, set_moves, state
from tests.races.racing import Order, form
from tests.races.routes import fill, script
from tests.races.scripts.night import Night


def _mid_game(pupil):
    """Returns the query that names the position."""
    begin(pupil.client, username=pupil.name).raise_for_status()
    set_moves(pupil.hall, state(pupil.client)["game"], "e2e4 e7e5 g1f3 b8c6")
    now = state(pupil.client)
    return {"game": now["game"], "revision": now["revision"]}


@script("/game")
def new_game(pupil, route):
    _mid_game(pupil)
    return form(route, username=pupil.name, difficulty=1, color="w", new_session="true")


@script("/game", method="GET")
def take_a_seat(pupil, route):
    return Order(route, {"params": {"night": Night(pupil, started=True).stage}}, "GET")


@script("/move", "/chess/takeback", "/chess/resign", "/chess/hint")
def turn(pupil, route):
    options = {"params": _mid_game(pupil), "content": "f1c4"}
    return Order(route, options, outcome=lambda: len(state(pupil.client)["moves"]))


@script("/move")
def win(pupil, route):
    begin(pupil.client, username=pupil.name, fen=MATE_IN_ONE).raise_for_status()
    return Order(route, {"content": "a1a8"})


@script("/game_end", "/chess/state", "/chess/current.pgn", "/chess/history/", method="GET")
def look(pupil, route):
    _mid_game(pupil)
    return Order(route, method="GET")


@script("/chess/review/")
def upload(pupil, route):
    return form(route, pgn="1. f3 e5 *")


@script("/chess/review/<slug:key>/", method="GET")
def review(pupil, route):
    game = _mid_game(pupil)["game"]
    pupil.post("/chess/resign")
    [(key,)] = pupil.hall.sql("select key from chess_app_game where id = ?", game)
    return Order(fill(route, key), method="GET")
