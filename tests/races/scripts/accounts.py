from tests.races.racing import Pupil, form
from tests.races.routes import script

PASSWORD = "three tame badgers"


def account_of(pupil):
    """Signs the pupil up, and returns the fields that log them in."""
    order = sign_up(pupil, "/accounts/signup/")
    pupil.post(order.path, **order.options["data"])
    return {"username": f"account{pupil.id}", "password": PASSWORD}


@script("/hall/ticket", "/hall/name")
def rename(pupil, route):
    return form(route, name="Renamed")


@script("/hall/ticket", "/profile/not-you/", "/profile/delete/")
def as_a_guest(pupil, route):
    return form(route)


@script("/accounts/logout/", "/profile/delete/")
def with_an_account(pupil, route):
    account_of(pupil)
    return form(route)


@script("/accounts/signup/")
def sign_up(pupil, route):
    return form(route, username=f"account{pupil.id}", password1=PASSWORD, password2=PASSWORD)


@script("/accounts/login/")
def log_in(pupil, route):
    return form(route, **account_of(Pupil(pupil.hall)))


@script("/accounts/login/")
def log_in_elsewhere(pupil, route):
    order = form(route, **account_of(pupil))
    order.sender = Pupil(pupil.hall).client
    return order


@script("/accounts/password/")
def change_password(pupil, route):
    account_of(pupil)
    new = PASSWORD.upper()
    return form(route, old_password=PASSWORD, new_password1=new, new_password2=new)


@script("/accounts/history/")
def take_history_along(pupil, route):
    pupil.post("/game", username=pupil.name, difficulty=1, color="w")
    pupil.post("/accounts/login/", **account_of(Pupil(pupil.hall)))
    return form(route, guest=pupil.id, take="")


@script("/profile/keys/")
def new_key(pupil, route):
    account_of(pupil)
    return form(route, action="key", holder=pupil.id, name="Laptop")


@script("/profile/keys/")
def new_bot(pupil, route):
    account_of(pupil)
    return form(route, action="bot", name=f"bot{pupil.id}")
