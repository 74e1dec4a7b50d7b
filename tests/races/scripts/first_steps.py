from tests.races.racing import form
from tests.races.routes import fill, script


@script("/chess/learn/<slug:step_id>/<int:number>")
def solve_an_exercise(pupil, route):
    grades = "select step, number, grade from chess_learn_grade where player_id = ?"
    return form(fill(route, "rook", 1), moves="d2d7").changing(pupil.hall, grades, pupil.id)
