"""People of a running hall."""

from testkit.server import ADMIN, post_form


def new_colleague(hall, username):
    """A client of a new teacher, with their `user_id`. The hall has its superuser already."""
    [(user_id,)] = hall.sql(
        "insert into auth_user (username, password, first_name, last_name, email, date_joined, "
        "is_active, is_staff, is_superuser) select ?, password, '', '', '', date_joined, true, "
        "false, false from auth_user where username = ? returning id",
        *(username, ADMIN["username"]),
    )
    hall.sql("insert into classes_teacher (user_id) values (?)", user_id)
    client = hall.client()
    client.user_id = user_id
    assert post_form(client, "/accounts/login/", ADMIN | {"username": username}).is_redirect
    return client
