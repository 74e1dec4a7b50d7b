from datetime import UTC, datetime

from gamehall.identity.sessions import USE_STORED_EVERY
from tests.races.racing import Pupil, form
from tests.races.routes import script

PASSWORD = "three tame badgers"
HAS_LOGGED_IN = """select last_login is not null from auth_user
                   where id = (select user_id from gamehall_player where id = ?)"""
SESSIONS = """select count(*) from gamehall_loginsession session, gamehall_player player
              where player.id = ? and (player_id = player.id or session.user_id = player.user_id)"""


def account_of(pupil):
    """Signs the pupil up, and returns the fields that log them in."""
    order = sign_up(pupil, "/accounts/signup/")
    pupil.post(order.path, **order.options["data"])
    return {"username": f"account{pupil.id}", "password": PASSWORD}


def changing_player(order, pupil, columns):
    """The order, whose outcome is these columns of the pupil's row."""
    query = f"select {columns} from gamehall_player where id = ?"
    return order.changing(pupil.hall, query, pupil.id)


def _log_in_as(owner, route):
    order = form(route, **account_of(owner))
    owner.hall.sql(
        "update auth_user set last_login = null where username = ?", f"account{owner.id}"
    )
    return order.changing(owner.hall, HAS_LOGGED_IN, owner.id)


@script("/hall/ticket", "/hall/name")
def rename(pupil, route):
    return changing_player(form(route, name="Renamed"), pupil, "name")


@script("/language/")
def choose_a_language(pupil, route):
    return changing_player(form(route, language="de"), pupil, "language")


@script("/profile/not-you/")
def make_way(pupil, route):
    return form(route).changing(pupil.hall, SESSIONS, pupil.id)


@script("/accounts/logout/")
def log_out(pupil, route):
    account_of(pupil)
    return form(route).changing(pupil.hall, SESSIONS, pupil.id)


@script("/profile/delete/")
def delete_a_guest(pupil, route):
    return changing_player(form(route), pupil, "count(*)")


@script("/profile/delete/")
def delete_an_account(pupil, route):
    accounts = "select count(*) from auth_user where username = ?"
    return form(route).changing(pupil.hall, accounts, account_of(pupil)["username"])


@script("/accounts/signup/")
def sign_up(pupil, route):
    order = form(route, username=f"account{pupil.id}", password1=PASSWORD, password2=PASSWORD)
    return changing_player(order, pupil, "user_id is not null")


@script("/accounts/login/")
def log_in(pupil, route):
    return _log_in_as(Pupil(pupil.hall), route)


@script("/accounts/login/")
def log_in_elsewhere(pupil, route):
    order = _log_in_as(pupil, route)
    order.sender = Pupil(pupil.hall).client
    return order


@script("/accounts/password/")
def change_password(pupil, route):
    account, new = account_of(pupil), PASSWORD.upper()
    order = form(route, old_password=PASSWORD, new_password1=new, new_password2=new)
    order.outcome = lambda: (
        Pupil(pupil.hall).post("/accounts/login/", **account | {"password": new}).is_redirect
    )
    return order


@script("/accounts/history/")
def take_history_along(pupil, route):
    owner = Pupil(pupil.hall)
    pupil.post("/game", username=pupil.name, difficulty=1, color="w")
    pupil.post("/accounts/login/", **account_of(owner))
    games = "select count(*) from chess_app_game where white_id = ?"
    return form(route, guest=pupil.id, take="").changing(pupil.hall, games, owner.id)


@script("/profile/keys/")
def new_key(pupil, route):
    account_of(pupil)
    keys = "select distinct name from gamehall_key where player_id = ?"
    order = form(route, action="key", holder=pupil.id, name="Laptop")
    return order.changing(pupil.hall, keys, pupil.id)


@script("/profile/keys/")
def new_bot(pupil, route):
    account_of(pupil)
    bots = "select count(*) from gamehall_player where owner_id = ?"
    return form(route, action="bot", name=f"bot{pupil.id}").changing(pupil.hall, bots, pupil.id)


@script("/hall/person")
def use_a_short_login(pupil, route):
    account_of(pupil)
    own = "where user_id = (select user_id from gamehall_player where id = ?)"
    then = f"{datetime.now(UTC) - USE_STORED_EVERY:%Y-%m-%d %H:%M:%S}"
    shorten = f"update gamehall_loginsession set login_began = ?, login_used = ? {own}"
    pupil.hall.sql(shorten, then, then, pupil.id)
    was_used = f"select login_used > login_began from gamehall_loginsession {own}"
    return form(route).changing(pupil.hall, was_used, pupil.id)
