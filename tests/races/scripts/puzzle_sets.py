from chess_app.tests.puzzle_sets.clients import BACK_RANK, FORK
from gamehall.classes.cards import new_sheet
from tests.races.racing import form
from tests.races.routes import fill, script
from tests.races.scripts.assignments import NEW as NEW_ASSIGNMENT
from tests.races.scripts.classes import Class

NEW = "/chess/sets/"
SET = f"{NEW}<slug:key>/"
SETS = "select count(*) from chess_puzzle_sets_puzzleset where owner_id = ?"
PUZZLES = "select is_removed from chess_puzzle_sets_setpuzzle where puzzle_set_id = ? order by id"


class Made:
    """A set of two puzzles, whose coach is the script's own person."""

    def __init__(self, coach):
        self.coach, self.taught = coach, Class(coach)
        coach.post(f"{NEW}position/", fen=FORK[0], moves=FORK[1], nonce=new_sheet())
        [(self.id, self.key, self.puzzle_id)] = coach.hall.sql(
            "select puzzle_set_id, key, puzzle.id from chess_puzzle_sets_setpuzzle puzzle "
            "join chess_puzzle_sets_puzzleset made on made.id = puzzle_set_id where owner_id = ?",
            coach.id,
        )
        coach.post(f"{NEW}{self.key}/position/", fen=BACK_RANK[0], moves=BACK_RANK[1])

    def order(self, route, **fields):
        return form(fill(route, self.key), **fields).changing(self.coach.hall, PUZZLES, self.id)


@script(NEW, f"{NEW}position/")
def make(coach, route):
    Class(coach)
    fields = {"source": "library", "count": 2, "fen": FORK[0], "moves": FORK[1]}
    return form(route, **fields).changing(coach.hall, SETS, coach.id)


@script(SET, f"{SET}position/")
def add(coach, route):
    return Made(coach).order(route, source="library", count=2, fen=FORK[0], moves="h2h4")


@script(f"{SET}organise")
def take_out(coach, route):
    made = Made(coach)
    return made.order(route, action="take-out", puzzle=made.puzzle_id)


@script(f"{SET}organise")
def delete(coach, route):
    return Made(coach).order(route, action="delete").changing(coach.hall, SETS, coach.id)


@script(f"{SET}solve/<int:puzzle_id>/step")
def solve(person, route):
    made = Made(person)
    person.post(fill(NEW_ASSIGNMENT, made.taught.id), title="Forks", tasks=f"puzzles:{made.key}")
    person.hall.sql(
        "insert into classes_pupil (player_id, was_shared, given_name, family_name, card_digest, "
        "card_number, card_origin) values (?, false, '', '', ?, 1, '')",
        *(person.id, new_sheet()),
    )
    person.hall.sql(
        "insert into classes_classroom_pupils (classroom_id, pupil_id) values (?, ?)",
        *(made.taught.id, person.id),
    )
    efforts = "select outcome from chess_puzzle_sets_seteffort where player_id = ?"
    order = form(fill(route, made.key, made.puzzle_id), moves="d5c7 c7a8")
    return order.changing(person.hall, efforts, person.id)


@script("/chess/puzzles/library/step")
def practise(pupil, route):
    ticket = pupil.client.get("/chess/puzzles/library/next.json").json()["ticket"]
    efforts = "select had_hint from chess_puzzles_practice where player_id = ?"
    return form(route, ticket=ticket, wants="hint").changing(pupil.hall, efforts, pupil.id)
