from chess_app.tests.driving import MATE_IN_ONE, begin
from tests.races.racing import form
from tests.races.routes import script


@script("/chess/board/lines")
def agree_to_practice(pupil, route):
    begin(pupil.client, username=pupil.name).raise_for_status()
    practice = "select practice from chess_app_game where white_id = ?"
    return form(route, fen=MATE_IN_ONE, practice="true").changing(pupil.hall, practice, pupil.id)
