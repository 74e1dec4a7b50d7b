from chess_app.tests.driving import MATE_IN_ONE, begin, set_moves, state
from tests.races.racing import Order, form
from tests.races.routes import fill, script
from tests.races.scripts.events import Night

OWN_GAMES = "from chess_app_game where ? in (white_id, black_id)"
_NEW_PUZZLE = """
insert into chess_puzzles_puzzle (player_id, fen, ply, last_move, played, best, chances, attempts,
                              solves, streak, due)
values (?, ?, 0, '', 'a1a2', 'a1a8', 1, 0, 0, 0, current_timestamp) returning id
"""


def _mid_game(pupil):
    """Returns the query that names the position."""
    begin(pupil.client, username=pupil.name).raise_for_status()
    set_moves(pupil.hall, state(pupil.client)["game"], "e2e4 e7e5 g1f3 b8c6")
    now = state(pupil.client)
    return {"game": now["game"], "revision": now["revision"]}


@script("/game")
def new_game(pupil, route):
    _mid_game(pupil)
    order = form(route, username=pupil.name, difficulty=1, color="w", new_session="true")
    return order.changing(pupil.hall, f"select moves {OWN_GAMES} and reason = ''", pupil.id)


@script("/game", method="GET")
def take_a_seat(pupil, route):
    order = Order(route, {"params": {"night": Night(pupil, started=True).stage}}, "GET")
    return order.changing(pupil.hall, f"select count(*) {OWN_GAMES}", pupil.id)


@script("/move", "/chess/takeback", "/chess/resign", "/chess/hint")
def turn(pupil, route):
    options = {"params": _mid_game(pupil), "content": "f1c4"}
    progress = f"select length(moves), reason, practice {OWN_GAMES}"
    return Order(route, options).changing(pupil.hall, progress, pupil.id)


@script("/move")
def win(pupil, route):
    begin(pupil.client, username=pupil.name, fen=MATE_IN_ONE).raise_for_status()
    order = Order(route, {"content": "a1a8"})
    return order.changing(pupil.hall, f"select moves, reason {OWN_GAMES}", pupil.id)


@script("/game_end", "/chess/state", "/chess/current.pgn", method="GET")
def look_after_the_time_is_up(pupil, route):
    """It names no outcome, since the hall's own sweep may end the game first."""
    begin(pupil.client, username=pupil.name, clock="600").raise_for_status()
    pupil.hall.sql("update chess_app_game set flag_at_ms = 1 where white_id = ?", pupil.id)
    return Order(route, method="GET")


@script("/chess/review/")
def upload(pupil, route):
    reviews = "select count(*) > 0 from chess_app_review where uploader_id = ?"
    return form(route, pgn="1. f3 e5 *").changing(pupil.hall, reviews, pupil.id)


@script("/chess/review/<slug:key>/", method="GET")
def review(pupil, route):
    game = _mid_game(pupil)["game"]
    pupil.post("/chess/resign")
    [(key,)] = pupil.hall.sql("select key from chess_app_game where id = ?", game)
    reviews = "select count(*) from chess_app_review where game_id = ?"
    return Order(fill(route, key), method="GET").changing(pupil.hall, reviews, game)


@script("/chess/puzzles/next.json", method="GET")
def come_for_puzzles(pupil, route):
    solvers = "select count(*) from chess_puzzles_solver where player_id = ?"
    return Order(route, method="GET").changing(pupil.hall, solvers, pupil.id)


@script("/chess/puzzles/<int:puzzle_id>/answer")
def solve_a_puzzle(pupil, route):
    [(puzzle,)] = pupil.hall.sql(_NEW_PUZZLE, pupil.id, MATE_IN_ONE)
    tally = "select attempts, solves from chess_puzzles_puzzle where id = ?"
    return form(fill(route, puzzle), attempts=0, move="a1a8").changing(pupil.hall, tally, puzzle)
