from datetime import UTC, datetime, timedelta
from functools import cache
from secrets import randbelow, token_hex

from tests.races.racing import Order, Pupil, form
from tests.races.routes import script
from tests.races.scripts.accounts import HAS_LOGGED_IN, PASSWORD, account_of
from tests.races.scripts.classes import CLASS, Class

CODES = "select count(*) from gamehall_onetimecode where subject = ?"


@cache
def _manager(hall):
    return hall.admin_client()


def _user_of(hall, player_id):
    return hall.sql("select user_id from gamehall_player where id = ?", player_id)[0][0]


def _issue(hall, purpose, code, user_id=None):
    expires = f"{datetime.now(UTC) + timedelta(minutes=10):%Y-%m-%d %H:%M:%S}"
    hall.sql(
        "insert into gamehall_onetimecode (purpose, subject, user_id, code, expires) "
        "values (?, ?, ?, ?, ?)",
        *(purpose, str(user_id or token_hex(8)), user_id, code, expires),
    )
    return code


@script("/invitation/")
def accept_an_invitation(pupil, route):
    path = f"{route}?code={_issue(pupil.hall, 'invitation', token_hex(8))}"
    order = form(path, username=f"teacher{pupil.id}", password1=PASSWORD, password2=PASSWORD)
    teachers = "select count(*) from classes_teacher join auth_user u on u.id = user_id"
    return order.changing(pupil.hall, f"{teachers} where username = ?", f"teacher{pupil.id}")


@script("/reset/")
def choose_a_new_password(pupil, route):
    username, new = account_of(pupil)["username"], PASSWORD.upper()
    code = _issue(pupil.hall, "reset", token_hex(8), user_id := _user_of(pupil.hall, pupil.id))
    order = form(f"{route}?code={code}", account=username, new_password1=new, new_password2=new)
    return order.changing(pupil.hall, CODES, str(user_id))


@script("/hall/manage/teachers")
def invite(pupil, route):
    fields = {"action": "invite", "name": f"Teacher {pupil.id}"}
    order = Order(route, {"data": fields}, sender=_manager(pupil.hall))
    return order.changing(pupil.hall, CODES, fields["name"])


@script("/hall/manage/teachers")
def reset_a_password(teacher, route):
    Class(teacher)
    fields = {"action": "reset", "id": _user_of(teacher.hall, teacher.id)}
    order = Order(route, {"data": fields}, sender=_manager(teacher.hall))
    return order.changing(teacher.hall, CODES, str(fields["id"]))


@script("/hall/manage/settings")
def change_the_time_zone(pupil, route):
    pupil.hall.sql("update gamehall_hallsettings set time_zone = ''")
    games = ["dogs", "chess_app", "maze"]
    same = {"games": games, "initial-games": games, "language": "en", "initial-language": "en"}
    order = Order(route, {"data": same | {"time_zone": "Etc/UTC"}}, sender=_manager(pupil.hall))
    return order.changing(pupil.hall, "select time_zone from gamehall_hallsettings")


@script(f"{CLASS}join/")
def give_login_codes(teacher, route):
    taught = Class(teacher)
    subject = str(_user_of(teacher.hall, taught.pupil_id))
    return taught.order(route).changing(teacher.hall, CODES, subject)


@script("/code/")
def log_in_with_a_code(pupil, route):
    taught = Class(Pupil(pupil.hall))
    digits = f"{randbelow(10**9):09}"
    _issue(pupil.hall, "login", digits, _user_of(pupil.hall, taught.pupil_id))
    return taught.order(route, code=digits).changing(pupil.hall, HAS_LOGGED_IN, taught.pupil_id)
