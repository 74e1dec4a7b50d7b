from gamehall.workshop.simulators import find_game
from tests.races.racing import Order
from tests.races.routes import fill, script
from tests.races.scripts.classes import CLASS, Class

NEW = f"{CLASS}assignments/new/"
ASSIGNMENT = f"{CLASS}assignments/<int:assignment_id>/"
WORK = f"{ASSIGNMENT}<int:player_id>/<task_id>/"
TASK = "lesson:dogs:street"
LISTED = (
    "select title, revision, is_closed from assignments_assignment "
    "where classroom_id = ? order by position"
)


class Assigned:
    """A class of one with two assignments, whose pupil has passed their task."""

    def __init__(self, teacher):
        self.taught, self.hall = Class(teacher), teacher.hall
        for title in ("Second", "First"):
            teacher.post(fill(NEW, self.taught.id), title=title, tasks=TASK)
        ids = "select id from assignments_assignment where classroom_id = ? order by position"
        [(self.first_id,), (self.id,)] = self.hall.sql(ids, self.taught.id)
        self.teacher = teacher

    def path(self, route):
        return fill(route, self.taught.id, self.id, self.taught.pupil_id, TASK)

    def order(self, route, **fields):
        order = Order(self.path(route), {"data": fields}, deletion=self.taught.deletion)
        return order.changing(self.hall, LISTED, self.taught.id)

    def work_order(self, route, columns, table, **fields):
        query = f"select {columns} from assignments_{table} where assignment_id = ?"
        return self.order(route, **fields).changing(self.hall, query, self.id)

    def claim_a_pass(self):
        self.hall.sql(
            "insert into workshop_passedlesson (player_id, game, lesson, source, edition, created) "
            "values (?, 'dogs', 'street', 'pass', ?, current_timestamp)",
            self.taught.pupil_id,
            find_game("dogs").lesson("street").edition,
        )
        return self.teacher.client.get(self.path(f"{WORK}evidence")).json()["claim"]


@script(NEW, f"{ASSIGNMENT}edit/")
def fill_in(teacher, route):
    return Assigned(teacher).order(route, title="Third", tasks=TASK, revision=1)


@script(f"{ASSIGNMENT}organise")
def move(teacher, route):
    assigned = Assigned(teacher)
    return assigned.order(route, action="move", before=assigned.first_id)


@script(f"{ASSIGNMENT}organise")
def close(teacher, route):
    return Assigned(teacher).order(route, action="close")


@script(f"{ASSIGNMENT}organise")
def delete(teacher, route):
    return Assigned(teacher).order(route, action="delete")


@script(f"{WORK}feedback")
def comment(teacher, route):
    fields = {"comment": "Good", "mark": "A", "revision": 0}
    return Assigned(teacher).work_order(route, "comment, revision", "feedback", **fields)


@script(f"{WORK}verdict")
def confirm(teacher, route):
    assigned = Assigned(teacher)
    return assigned.work_order(
        route, "is_done", "verdict", claim=assigned.claim_a_pass(), is_done=1
    )


@script(f"{WORK}check-again")
def check_again(teacher, route):
    assigned = Assigned(teacher)
    teacher.post(assigned.path(f"{WORK}verdict"), claim=assigned.claim_a_pass())
    return assigned.work_order(route, "is_done", "verdict")
