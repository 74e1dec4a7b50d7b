from tests.races.racing import Order, Pupil, form
from tests.races.routes import fill, script

PLAN = {"title": "Club", "stages": "chess_app", "chess_app-level": 1, "chess_app-minutes": 60}
HOST = "/night/<code>/host"


class Night:
    """The pupil has joined. Someone else is its host, unless `as_host` is set."""

    def __init__(self, pupil, *, as_host=False, started=False):
        self.host = pupil if as_host else Pupil(pupil.hall)
        plan = self.host.post("/night/", name=self.host.name, **PLAN)
        self.code = plan.headers["location"].split("/")[2]
        pupil.post(f"/night/{self.code}/join", name=pupil.name)
        [(self.stage, self.entrant)] = pupil.hall.sql(
            "select key, entrant.id from gamehall_nightstage join gamehall_entrant as entrant"
            " using (night_id) where player_id = ?",
            pupil.id,
        )
        if started:
            self.host.post(fill(HOST, self.code), action="start", stage=self.stage)

    def order(self, action):
        fields = {"action": action, "stage": self.stage, "entrant": self.entrant, "name": "Kind"}
        return Order(fill(HOST, self.code), {"data": fields}, sender=self.host.client)


@script("/night/")
def plan(pupil, route):
    return form(route, name=pupil.name, **PLAN)


@script("/night/<code>/join")
def join(pupil, route):
    return form(fill(route, Night(Pupil(pupil.hall), as_host=True).code), name=pupil.name)


@script("/night/<code>/", "/night/<code>/play", "/night/<code>/results.csv", method="GET")
def look(pupil, route):
    return Order(fill(route, Night(pupil, started=True).code), method="GET")


@script(HOST)
def start(pupil, route):
    return Night(pupil, as_host=True).order("start")


@script(HOST)
def finish(pupil, route):
    return Night(pupil, as_host=True, started=True).order("finish")


@script(HOST)
def end(pupil, route):
    return Night(pupil, as_host=True, started=True).order("end")


@script(HOST)
def remove(pupil, route):
    return Night(pupil, started=True).order("remove")


@script(HOST)
def rename(pupil, route):
    return Night(pupil, started=True).order("rename")


@script("/night/<code>/here")
def confirm(pupil, route):
    return form(fill(route, Night(pupil).code))
