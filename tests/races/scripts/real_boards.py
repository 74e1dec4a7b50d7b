"""Rated results on real boards, and the ratings of a class's list."""

from gamehall.classes.cards import new_sheet
from tests.races.racing import Pupil
from tests.races.routes import script
from tests.races.scripts.accounts import account_of
from tests.races.scripts.classes import IMPORT, Class
from tests.races.scripts.events import TOURNAMENT, Entered

RATING = "select round(value), games from chess_app_rating where player_id = ?"


def _rated_board(pupil, route):
    """The tournament, and the board on which the pupil has White."""
    rival = Pupil(pupil.hall)
    for each in (pupil, rival):
        account_of(each)
    event = Entered(pupil, route, venue="boards", system="round_robin", rated="on")
    event.join(rival)
    event.do("pair", round=1, version="")
    boards = "select round_id, id from chess_tournaments_pairing where white_id = ?"
    [(draft, board)] = pupil.hall.sql(boards, event.entrant)
    event.do("start", version=f"{draft}.0")
    return event, board


@script(f"{TOURNAMENT}organise")
def enter_a_rated_result(pupil, route):
    event, board = _rated_board(pupil, route)
    return event.order("result", board=board, result="1-0").changing(pupil.hall, RATING, pupil.id)


@script(f"{TOURNAMENT}organise")
def correct_a_rated_result(pupil, route):
    event, board = _rated_board(pupil, route)
    event.do("result", board=board, result="1-0")
    correction = event.order("result", board=board, result="0-1", seen="1-0")
    return correction.changing(pupil.hall, RATING, pupil.id)


@script(IMPORT)
def give_a_first_rating(teacher, route):
    taught = Class(teacher)
    fields = {"class": taught.id, "pasted": f"Name,Elo\nAnn{teacher.id} Lee,1250"}
    order = taught.order(route, **fields, confirm="", sheet=new_sheet())
    return order.changing(teacher.hall, RATING, taught.pupil_id)
