from tests.races.routes import fill, script
from tests.races.scripts.classes import CLASS, Class

CONTROL = f"{CLASS}focus/"


def order(taught, action, **fields):
    """Its outcome is what is chosen, and how often that was extended."""
    stored = "select games, extensions from focus_focus where classroom_id = ?"
    return taught.order(CONTROL, action=action, **fields).changing(taught.hall, stored, taught.id)


def on_a_running_focus(teacher, action):
    taught = Class(teacher)
    teacher.post(fill(CONTROL, taught.id), action="start", games="maze", minutes=60)
    [(key,)] = teacher.hall.sql("select key from focus_focus where classroom_id = ?", taught.id)
    return order(taught, action, seen=f"{key}.0")


@script(CONTROL)
def start_a_focus(teacher, route):
    return order(Class(teacher), "start", games="maze", minutes=60)


@script(CONTROL)
def extend_a_focus(teacher, route):
    return on_a_running_focus(teacher, "extend")


@script(CONTROL)
def end_a_focus(teacher, route):
    return on_a_running_focus(teacher, "end")
