import json

from tests.authoring.clients import VERSION_1
from tests.races.racing import form
from tests.races.routes import fill, script
from tests.races.scripts.accounts import account_of

LIST = "/workshop/own/"
LESSON = f"{LIST}<slug:lesson_id>/"
THEIRS = "from workshop_ownlesson where author_id = ?"


def _become_teacher(teacher):
    account_of(teacher)
    teacher.hall.sql(
        "insert into classes_teacher (user_id) select user_id from gamehall_player where id = ?",
        teacher.id,
    )


def _new_lesson(teacher):
    """Its id and its digest."""
    _become_teacher(teacher)
    teacher.post(LIST, shipped="dogs:street")
    return teacher.hall.sql(f"select id, digest {THEIRS}", teacher.id)[0]


def _typed(teacher):
    kept_map = json.dumps(json.loads(VERSION_1.read_bytes())["map"])
    goal = {"goal_figure": "score", "goal_target": 1}
    return {"title": "Typed", "text": teacher.name, "seeds": "1", "kept_map": kept_map, **goal}


@script(LIST)
def begin(teacher, route):
    _become_teacher(teacher)
    return form(route, game="dogs").changing(teacher.hall, f"select game {THEIRS}", teacher.id)


@script(f"{LIST}new/<slug:label>")
def save_as_new(teacher, route):
    _become_teacher(teacher)
    order = form(fill(route, "dogs"), **_typed(teacher))
    return order.changing(teacher.hall, f"select title {THEIRS}", teacher.id)


@script(f"{LESSON}save", f"{LESSON}release", f"{LESSON}delete")
def change(teacher, route):
    lesson_id, digest = _new_lesson(teacher)
    order = form(fill(route, lesson_id), seen=digest, checked=digest, **_typed(teacher))
    query = f"select title, released_title, edition {THEIRS}"
    return order.changing(teacher.hall, query, teacher.id)
