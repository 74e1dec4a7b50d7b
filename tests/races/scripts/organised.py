"""Of a league, a tournament and a night."""

from tests.races.racing import Order, Pupil, form
from tests.races.routes import fill, script
from tests.races.scripts.club import TOURNAMENT, _tournament
from tests.races.scripts.night import Night
from tests.races.scripts.workshop import BOT, LEAGUE
from tests.workshop.leagues import hand_in, open_league


@script(f"{LEAGUE}hand-in")
def hand_in_a_version(pupil, route):
    pupil.post("/workshop/dogs/versions", name="one", source=BOT)
    [(version,)] = pupil.hall.sql("select id from workshop_version where player_id = ?", pupil.id)
    order = form(fill(route, open_league(Pupil(pupil.hall).client)), bot=f"version-{version}")
    return order.changing(
        pupil.hall, "select source from workshop_entry where player_id = ?", pupil.id
    )


@script(f"{TOURNAMENT}delete")
def delete(pupil, route):
    code = _tournament(pupil)
    tournaments = "select count(*) from chess_tournaments_tournament where code = ?"
    return form(fill(route, code)).changing(pupil.hall, tournaments, code)


@script("/night/<code>/here")
def confirm(pupil, route):
    """By its name it replaces the one in night.py, whose entrant has nothing left to confirm."""
    night = Night(pupil)
    pupil.hall.sql("update gamehall_entrant set show_by = '2999-01-01' where id = ?", night.entrant)
    is_confirmed = "select show_by is null from gamehall_entrant where id = ?"
    return form(fill(route, night.code)).changing(pupil.hall, is_confirmed, night.entrant)


@script(LEAGUE, method="GET")
def look_after_the_last_to_play_is_banned(pupil, route):
    host, banned = Pupil(pupil.hall), Pupil(pupil.hall)
    code = open_league(host.client, seeds=2)
    for each in (pupil, banned):
        hand_in(each.client, code, BOT)
    host.post(fill(f"{LEAGUE}host", code), action="start", round=1)
    [(entry,)] = pupil.hall.sql("select id from workshop_entry where player_id = ?", pupil.id)
    for trial in range(2):
        host.post(fill(f"{LEAGUE}scores", code), round=1, entry=entry, trial=trial, points=40)
    pupil.hall.sql("update gamehall_player set banned = true where id = ?", banned.id)
    has_ended = "select has_ended from workshop_league where code = ?"
    return Order(fill(route, code), method="GET").changing(pupil.hall, has_ended, code)
