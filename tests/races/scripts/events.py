"""What every kind of event takes, on each kind, and then what only one kind takes."""

from secrets import token_hex

from tests.events import kinds
from tests.races.racing import Order, Pupil, form
from tests.races.routes import fill, script
from tests.races.scripts.workshop import BOT

KINDS = {kind.form_path: kind for kind in kinds.KINDS}
NIGHT, TOURNAMENT, LEAGUE = (f"{path}<code>/" for path in KINDS)
EVENT = "select {} from events_event where code = ?"
ENTRANT = "select {} from events_entrant where player_id = ?"


def of_every_kind(name):
    return [route + name for route in (NIGHT, TOURNAMENT, LEAGUE)]


class Entered:
    """An event that the pupil has joined. Someone else runs it, unless `as_organiser` is set."""

    def __init__(self, pupil, route, *, as_organiser=False, joined=True, **fields):
        self.hall, self.organiser = pupil.hall, pupil if as_organiser else Pupil(pupil.hall)
        kind = KINDS[route.partition("<")[0]]
        answer = self.organiser.post(kind.form_path, title="Cup", **kind.form | fields)
        self.url = answer.headers["location"]
        self.code = self.url.split("/")[-2]
        if joined:
            self.entrant = self.join(pupil)

    def join(self, pupil):
        if self.url.startswith(kinds.League.form_path):
            pupil.post("/workshop/dogs/hand-in", code=self.code, source=BOT)
        else:
            pupil.post(f"{self.url}join")
        return self.hall.sql(ENTRANT.format("id"), pupil.id)[0][0]

    def do(self, action, **fields):
        self.organiser.post(f"{self.url}organise", action=action, **fields)

    def order(self, action, route="organise", **fields):
        data = {"action": action, **fields}
        return Order(self.url + route, {"data": data}, sender=self.organiser.client)

    def of_event(self, query):
        """The arguments of `changing`, for a query whose one parameter is the event's id."""
        return self.hall, query, self.hall.sql(EVENT.format("id"), self.code)[0][0]


class Night(Entered):
    def __init__(self, pupil, *, started=False, **options):
        super().__init__(pupil, NIGHT, **options, stages="chess_app", **{"chess_app-minutes": 60})
        stages = "select key from gamehall_nightstage where night_id = ?"
        [(self.stage,)] = self.hall.sql(*self.of_event(stages)[1:])
        if started:
            self.do("start", stage=self.stage)


@script(*KINDS)
def open_one(pupil, route):
    order = form(route, title=token_hex(4), **KINDS[route].form)
    has_one = "select 1 from events_event where owner_id = ? limit 1"
    return order.changing(pupil.hall, has_one, pupil.id)


@script(*of_every_kind("join"))
def join(pupil, route):
    order = form(fill(route, Entered(pupil, route, joined=False).code), name=pupil.name)
    return order.changing(pupil.hall, ENTRANT.format("status"), pupil.id)


@script(f"{TOURNAMENT}take-part")
def withdraw(pupil, route):
    order = form(fill(route, Entered(pupil, route).code), action="withdraw")
    return order.changing(pupil.hall, ENTRANT.format("status"), pupil.id)


@script(f"{NIGHT}organise")
def remove(pupil, route):
    night = Night(pupil, started=True)
    order = night.order("remove", entrant=night.entrant)
    return order.changing(pupil.hall, ENTRANT.format("status"), pupil.id)


@script(f"{NIGHT}organise")
def rename(pupil, route):
    night = Night(pupil, started=True)
    order = night.order("rename", entrant=night.entrant, name="Kind")
    return order.changing(pupil.hall, ENTRANT.format("name_locked"), pupil.id)


@script(*of_every_kind("organise"))
def end(pupil, route):
    event = Entered(pupil, route, as_organiser=True)
    return event.order("end").changing(pupil.hall, EVENT.format("ended is null"), event.code)


@script(f"{TOURNAMENT}organise")
def delete(pupil, route):
    event = Entered(pupil, route, as_organiser=True)
    return event.order("delete").changing(pupil.hall, EVENT.format("count(*)"), event.code)


@script(f"{NIGHT}organise")
def start_a_stage(pupil, route):
    night = Night(pupil, as_organiser=True)
    stages = night.of_event("select status, starters from gamehall_nightstage where night_id = ?")
    return night.order("start", stage=night.stage).changing(*stages)


@script(f"{NIGHT}organise")
def add_a_stage(pupil, route):
    night = Night(pupil, as_organiser=True)
    stages = night.of_event("select count(*) from gamehall_nightstage where night_id = ?")
    return night.order("add", count=1, **kinds.Night.form | {"stages": "dogs"}).changing(*stages)


@script(f"{TOURNAMENT}organise")
def pair(pupil, route):
    event = Entered(pupil, route, as_organiser=True, venue="boards", system="round_robin")
    event.do("add", names="Ada\nBo\nCy")
    rounds = event.of_event("select number from chess_tournaments_round where tournament_id = ?")
    return event.order("pair", round=1, version="").changing(*rounds)


@script(f"{TOURNAMENT}organise")
def start_a_round(pupil, route):
    event = Entered(pupil, route, system="round_robin")
    event.join(Pupil(pupil.hall))
    event.do("pair", round=1, version="")
    drafts = event.of_event("select id from chess_tournaments_round where tournament_id = ?")
    [(draft,)] = pupil.hall.sql(*drafts[1:])
    games = "select count(*) from chess_app_game where ? in (white_id, black_id)"
    return event.order("start", version=f"{draft}.0").changing(pupil.hall, games, pupil.id)


@script("/chess/tournaments/<slug:code>/bye")
def ask_for_a_bye(pupil, route):
    event = Entered(pupil, TOURNAMENT)
    order = form(fill(route, event.code), action="bye", round=1, wanted=True)
    byes = "select byes from chess_tournaments_entry where entrant_ptr_id = ?"
    return order.changing(pupil.hall, byes, event.entrant)


@script("/workshop/<slug:label>/hand-in", f"{LEAGUE}hand-in")
def hand_in(pupil, route):
    code = Entered(pupil, LEAGUE, joined=False).code
    pupil.post("/workshop/dogs/versions", name="one", source=BOT)
    [(version,)] = pupil.hall.sql("select id from workshop_version where player_id = ?", pupil.id)
    path = fill(route, code if route.startswith(LEAGUE) else "dogs")
    order = form(path, code=code, source=BOT, bot=f"version-{version}")
    sources = f"select source from workshop_bot where entrant_ptr_id in ({ENTRANT.format('id')})"
    return order.changing(pupil.hall, sources, pupil.id)


@script(f"{LEAGUE}scores")
def give_the_last_score(pupil, route):
    league = Entered(pupil, route)
    league.do("start", round=1)
    fields = {"round": 1, "entry": league.entrant}
    league.organiser.post(fill(route, league.code), scores='[{"trial":1,"points":40}]', **fields)
    order = league.order("", "scores", scores='[{"trial":0,"points":40}]', **fields)
    return order.changing(pupil.hall, ENTRANT.format("place, points"), pupil.id)
