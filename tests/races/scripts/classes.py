from gamehall.classes.cards import digest_of, new_sheet
from tests.races.racing import Order, Pupil, form
from tests.races.routes import fill, script
from tests.races.scripts.accounts import account_of

IMPORT = "/classes/import"
CLASS = "/classes/<int:class_id>/"
PUPIL = f"{CLASS}pupils/<int:pupil_id>/"


class Class:
    """A class of one, whose teacher is the script's own person."""

    def __init__(self, teacher):
        teacher.post(IMPORT, **import_list(teacher, IMPORT).options["data"])
        [(self.id, self.pupil_id)] = teacher.hall.sql(
            "select classroom_id, player_id from classes_pupil where given_name = ?",
            f"Ann{teacher.id}",
        )
        self.deletion = Order(fill(f"{CLASS}delete/", self.id), sender=teacher.client)

    def order(self, route, **fields):
        return Order(fill(route, self.id, self.pupil_id), {"data": fields}, deletion=self.deletion)


@script(IMPORT)
def import_list(teacher, route):
    # The hall's first class would shut out the guests that all scripts begin with.
    teacher.hall.sql(
        "insert into classes_classroom (name, created) select 'First', current_timestamp "
        "where not exists (select 1 from classes_classroom)"
    )
    account_of(teacher)
    teacher.hall.sql(
        "insert into classes_teacher (user_id) select user_id from gamehall_player where id = ?",
        teacher.id,
    )
    names = {"name": f"Class {teacher.id}", "pasted": f"Ann{teacher.id} Lee"}
    return form(route, **names, confirm="", sheet=new_sheet())


@script(f"{CLASS}delete/")
def delete(teacher, route):
    return Class(teacher).order(route)


@script(f"{CLASS}cards")
def replace_a_card(teacher, route):
    taught = Class(teacher)
    return taught.order(route, sheet=new_sheet(), card=f"{taught.pupil_id}:1")


@script(PUPIL)
def rename(teacher, route):
    return Class(teacher).order(route, action="rename", name="Renamed")


@script(PUPIL)
def suspend(teacher, route):
    return Class(teacher).order(route, action="suspend")


@script(PUPIL)
def remove(teacher, route):
    return Class(teacher).order(route, action="remove")


@script("/card/")
def log_in(pupil, route):
    taught = Class(Pupil(pupil.hall))
    query = "update classes_pupil set card_digest = ? where player_id = ?"
    pupil.hall.sql(query, digest_of(pupil.name), taught.pupil_id)
    return taught.order(route, code=pupil.name)
