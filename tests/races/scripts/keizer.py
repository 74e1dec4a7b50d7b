"""What only a Keizer ladder takes."""

from tests.races.routes import script
from tests.races.scripts.events import TOURNAMENT, Entered

ENTRANTS = "select id from events_entrant where event_id = ? and player_id is null"
DRAFT = "select id from chess_tournaments_round where tournament_id = ?"
BOARDS = f"select board, black_id is null from chess_tournaments_pairing where round_id = ({DRAFT})"


@script(f"{TOURNAMENT}organise")
def seat_a_latecomer(pupil, route):
    event = Entered(pupil, route, venue="boards", system="keizer")
    event.do("add", names="Ada\nBo\nCy")
    typed = pupil.hall.sql(*event.of_event(ENTRANTS)[1:])
    event.do("pair", round=1, version="", present=",".join(str(each) for (each,) in typed))
    [(draft,)] = pupil.hall.sql(*event.of_event(DRAFT)[1:])
    event.do("start", version=f"{draft}.0")
    order = event.order("late", round=1, entrant=event.entrant, wanted=True)
    return order.changing(*event.of_event(BOARDS))
