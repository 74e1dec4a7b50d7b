from chess_app.tests.library.files import file_of, row
from tests.races.racing import Order, form
from tests.races.routes import script
from tests.races.scripts.classes import IMPORT, import_list

PAGE = "/chess/library/"
STORED = "select count(*) from chess_library_importedpuzzle where key like ?"


def counting_own(order, teacher):
    return order.changing(teacher.hall, STORED, f"{teacher.id:05}-%")


@script(PAGE)
def add_puzzles(teacher, route):
    import_list(teacher, IMPORT)
    upload = {"file": ("puzzles.csv", file_of(row(teacher.id)).encode())}
    return counting_own(Order(route, {"files": upload}), teacher)


@script(f"{PAGE}remove")
def remove_puzzles(teacher, route):
    teacher.hall.sql("delete from chess_library_importedpuzzle")
    add_puzzles(teacher, PAGE).prepare(teacher)()
    return counting_own(form(route), teacher)
