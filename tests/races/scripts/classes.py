from gamehall.classes.cards import new_sheet
from gamehall.identity.keys import digest_of
from tests.races.racing import Order, Pupil, form
from tests.races.routes import fill, script
from tests.races.scripts.accounts import HAS_LOGGED_IN, account_of

IMPORT = "/classes/import"
CLASS = "/classes/<int:class_id>/"
PUPIL = f"{CLASS}pupils/<int:pupil_id>/"


class Class:
    """A class of one, whose teacher is the script's own person."""

    def __init__(self, teacher):
        self.hall = teacher.hall
        teacher.post(IMPORT, **import_list(teacher, IMPORT).options["data"])
        [(self.id, self.pupil_id)] = teacher.hall.sql(
            "select classroom_id, pupil_id from classes_classroom_pupils "
            "join classes_pupil on player_id = pupil_id where given_name = ?",
            f"Ann{teacher.id}",
        )
        self.deletion = Order(fill(f"{CLASS}delete/", self.id), sender=teacher.client)

    def pupil_order(self, action, columns, **fields):
        """Its outcome is these columns of the pupil and their player."""
        query = f"select {columns} from classes_pupil join gamehall_player on id = player_id"
        order = self.order(PUPIL, action=action, **fields)
        return order.changing(self.hall, f"{query} where id = ?", self.pupil_id)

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
    order = form(route, **names, confirm="", sheet=new_sheet())
    pupils = "select family_name from classes_pupil where given_name = ?"
    return order.changing(teacher.hall, pupils, f"Ann{teacher.id}")


@script(f"{CLASS}delete/")
def delete(teacher, route):
    taught = Class(teacher)
    pupils = "select count(*) from gamehall_player where id = ?"
    return taught.order(route).changing(teacher.hall, pupils, taught.pupil_id)


@script(f"{CLASS}cards")
def replace_a_card(teacher, route):
    taught = Class(teacher)
    order = taught.order(route, sheet=new_sheet(), card=f"{taught.pupil_id}:1")
    cards = "select card_number from classes_pupil where player_id = ?"
    return order.changing(teacher.hall, cards, taught.pupil_id)


@script(PUPIL)
def rename(teacher, route):
    return Class(teacher).pupil_order("rename", "substr(name, 1, 7)", name=f"Renamed{teacher.id}")


@script(PUPIL)
def suspend(teacher, route):
    return Class(teacher).pupil_order("suspend", "suspended is not null")


@script(PUPIL)
def remove(teacher, route):
    return Class(teacher).pupil_order("remove", "count(*)")


@script("/card/")
def log_in(pupil, route):
    taught = Class(Pupil(pupil.hall))
    query = "update classes_pupil set card_digest = ? where player_id = ?"
    pupil.hall.sql(query, digest_of(pupil.name), taught.pupil_id)
    order = taught.order(route, code=pupil.name)
    return order.changing(pupil.hall, HAS_LOGGED_IN, taught.pupil_id)


def second_class(teacher, taught):
    """The id of another class of the teacher's."""
    name = f"Club {teacher.id}"
    teacher.post(IMPORT, name=name, pasted=f"Bo{teacher.id} Ek", confirm="", sheet=new_sheet())
    return taught.hall.sql("select id from classes_classroom where name = ?", name)[0][0]


def counting_places(order, taught):
    places = "select count(*) from classes_classroom_pupils where pupil_id = ?"
    return order.changing(taught.hall, places, taught.pupil_id)


@script(IMPORT)
def import_a_known_pupil(teacher, route):
    taught = Class(teacher)
    fields = {"name": f"Club {teacher.id}", "pasted": f"Ann{teacher.id} Lee", "confirm": ""}
    order = form(route, **fields, sheet=new_sheet(), **{"who-1": taught.pupil_id})
    return counting_places(order, taught)


@script(PUPIL)
def add_to_another_class(teacher, route):
    taught = Class(teacher)
    order = taught.order(route, action="add", **{"class": second_class(teacher, taught)})
    return counting_places(order, taught)


@script(PUPIL)
def take_out(teacher, route):
    taught = Class(teacher)
    adding = {"action": "add", "class": second_class(teacher, taught)}
    teacher.post(taught.order(route).path, **adding)
    return counting_places(taught.order(route, action="take_out"), taught)


@script(f"{CLASS}settings/")
def add_a_teacher(teacher, route):
    taught, colleague = Class(teacher), Pupil(teacher.hall)
    Class(colleague)
    [(user_id,)] = taught.hall.sql("select user_id from gamehall_player where id = ?", colleague.id)
    posts = "select count(*) from classes_classroom_teachers where classroom_id = ?"
    return taught.order(route, action="add", teacher=user_id).changing(
        taught.hall, posts, taught.id
    )


@script(f"{CLASS}invite/")
def open_a_join_code(teacher, route):
    taught = Class(teacher)
    codes = "select count(*) from classes_joincode where classroom_id = ?"
    return taught.order(route).changing(teacher.hall, codes, taught.id)


@script("/classes/club")
def begin_a_club(teacher, route):
    Class(teacher)
    name = f"Club {teacher.id}"
    clubs = "select count(*) from classes_classroom where name = ?"
    return form(route, name=name).changing(teacher.hall, clubs, name)


@script("/class/")
def join_by_code(pupil, route):
    teacher = Pupil(pupil.hall)
    club, home = Class(teacher), Class(Pupil(pupil.hall))
    teacher.post(club.order(f"{CLASS}invite/").path)
    [(code,)] = pupil.hall.sql("select code from classes_joincode where classroom_id = ?", club.id)
    query = "update classes_pupil set card_digest = ? where player_id = ?"
    pupil.hall.sql(query, digest_of(pupil.name), home.pupil_id)
    pupil.post("/card/", code=pupil.name)
    return counting_places(club.order(route, code=code), home)
