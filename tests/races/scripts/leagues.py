from tests.races.racing import Order, Pupil
from tests.races.routes import script
from tests.races.scripts.events import LEAGUE, Entered

GAMES = "select pairing, is_played, winner from workshop_game where league_id = ? order by id"


class HeadToHead(Entered):
    """It has started, with the pupil's bot."""

    def __init__(self, pupil):
        self.hall, self.organiser = pupil.hall, Pupil(pupil.hall)
        fields = {"title": "Cup", "maps": "medium", "games_per_bot": 4}
        answer = self.organiser.post("/workshop/leagues/?game=maze&mode=flags", **fields)
        self.url = answer.headers["location"]
        self.code = self.url.split("/")[-2]
        pupil.post("/workshop/maze/hand-in", code=self.code, source="", lesson="flags")
        self.do("start", round=1)


@script(f"{LEAGUE}wave")
def pair_the_bots(pupil, route):
    league = HeadToHead(pupil)
    return league.order("", "wave", round=1).changing(*league.of_event(GAMES))


@script(f"{LEAGUE}game")
def store_a_game(pupil, route):
    league = HeadToHead(pupil)
    wave = league.organiser.post(f"{league.url}wave", round=1).json()
    path = f"{league.url}game?round=1&game={wave['pairings'][0]['games'][0]['id']}"
    name = pupil.hall.sql("select name from gamehall_player where id = ?", pupil.id)[0][0]
    failure = {"turn": 1, "fault": {"kind": "error", "detail": f"NameError: {name}", "line": 1}}
    played = {"outcome": {"scores": [0, 0], "failures": [failure, None]}, "frames": [{}]}
    order = Order(path, {"json": played}, sender=league.organiser.client)
    return order.changing(*league.of_event(GAMES))
