"""The routes that programs play chess by. The pupil's program has White."""

from chess_app.tests.lichess.programs import add_key
from tests.races.racing import Order, Pupil
from tests.races.routes import fill, script
from tests.races.scripts.accounts import account_of
from tests.races.scripts.chess import OWN_GAMES

CHALLENGE, GAME = "/api/challenge/<lichess_id:key>/", "/api/board/game/<lichess_id:key>/"
SEEK = "/api/board/seek"
CHALLENGES = "from chess_app_challenge where challenger_id = ?"

_open_seeks = []
"""A seek lasts for as long as its answer is open."""


class Program:
    def __init__(self, pupil):
        self.hall, self.id, self.name = pupil.hall, pupil.id, account_of(pupil)["username"]
        self.headers = {"Authorization": f"Bearer {add_key(pupil.hall, pupil.id)[0]}"}
        self._client = pupil.client

    def post(self, path, **fields):
        return self._client.post(path, data=fields, headers=self.headers).raise_for_status().json()

    def challenge(self, other):
        return self.post(f"/api/challenge/{other.name}", color="white")["id"]

    def seek(self, **terms):
        """Its open answer, which begins once the seek is listed."""
        request = self._client.build_request("POST", SEEK, data=terms, headers=self.headers)
        return self._client.send(request, stream=True).raise_for_status()

    def order(self, path, **fields):
        return Order(path, {"data": fields, "headers": self.headers})


class Game:
    def __init__(self, pupil, moves):
        self.white, self.black = Program(pupil), Program(Pupil(pupil.hall))
        self.key = self.white.challenge(self.black)
        self.black.post(f"/api/challenge/{self.key}/accept")
        for ply, uci in enumerate(moves.split()):
            (self.black if ply % 2 else self.white).post(f"/api/board/game/{self.key}/move/{uci}")

    def order(self, route, *values):
        order = self.white.order(fill(route, self.key, *values))
        query = f"select moves, reason {OWN_GAMES}"
        return order.changing(self.white.hall, query, self.white.id)


@script("/api/challenge/ai")
def challenge_the_engine(pupil, route):
    order = Program(pupil).order(route, level=1, color="white")
    return order.changing(pupil.hall, f"select count(*) {OWN_GAMES}", pupil.id)


@script("/api/challenge/<name>")
def challenge(pupil, route):
    order = Program(pupil).order(fill(route, Program(Pupil(pupil.hall)).name))
    return order.changing(pupil.hall, f"select count(*) {CHALLENGES} and status = 'open'", pupil.id)


@script(f"{CHALLENGE}accept", f"{CHALLENGE}decline")
def answer(pupil, route):
    own, other = Program(pupil), Program(Pupil(pupil.hall))
    query = f"select status, (select count(*) {OWN_GAMES}) {CHALLENGES}"
    order = own.order(fill(route, other.challenge(own)))
    return order.changing(pupil.hall, query, own.id, other.id)


@script(f"{CHALLENGE}cancel")
def cancel(pupil, route):
    own = Program(pupil)
    order = own.order(fill(route, own.challenge(Program(Pupil(pupil.hall)))))
    return order.changing(pupil.hall, f"select status {CHALLENGES}", pupil.id)


@script(SEEK)
def seek(pupil, route):
    """A seek's answer ends when it is paired, so an opponent waits for each of the two."""
    _open_seeks.extend(Program(Pupil(pupil.hall)).seek(color="black", time=10) for _ in range(2))
    order = Program(pupil).order(route, color="white", time=10)
    return order.changing(pupil.hall, f"select count(*) > 0 {OWN_GAMES}", pupil.id)


@script(f"{GAME}move/<uci>")
def move(pupil, route):
    return Game(pupil, "").order(route, "e2e4")


@script(f"{GAME}abort")
def abort(pupil, route):
    return Game(pupil, "").order(route)


@script(f"{GAME}resign")
def resign(pupil, route):
    return Game(pupil, "e2e4 e7e5").order(route)


@script(f"{GAME}claim-victory", f"{GAME}claim-draw")
def claim(pupil, route):
    game = Game(pupil, "e2e4 e7e5 g1f3")
    pupil.hall.sql("update chess_app_game set black_seen_ms = -3600000 where key = ?", game.key)
    return game.order(route)


@script(f"{GAME}draw/<answer>", f"{GAME}takeback/<answer>")
def agree(pupil, route):
    game = Game(pupil, "e2e4 e7e5")
    game.black.post(fill(route, game.key, "yes"))
    return game.order(route, "yes")
