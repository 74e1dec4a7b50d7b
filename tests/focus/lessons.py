"""A class in a real hall, over HTTP."""

import re
from functools import cache
from itertools import count

from gamehall.classes.cards import new_sheet
from gamehall.identity.keys import digest_of
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until

WORKSHOP = "gamehall.workshop"
_numbers = count(1)


@cache
def _teacher_of(hall):
    """A hall limits how often one account logs in."""
    return hall.admin_client()


class Lesson:
    """A new class of Ann and Otto, which the hall's superuser teaches."""

    def __init__(self, hall):
        self.hall, self.teacher, number = hall, _teacher_of(hall), next(_numbers)
        name, names = f"Class {number}", f"Ann Lee{number}\nOtto Berg{number}"
        fields = {"name": name, "pasted": names, "confirm": "", "sheet": new_sheet()}
        post_form(self.teacher, "/classes/import", fields).raise_for_status()
        [(self.id,)] = hall.sql("select id from classes_classroom where name = ?", name)
        self.path = f"/classes/{self.id}/focus/"

    def pupil(self, name="Ann", node=None):
        """A client that has logged in by card. It has the player's `id`, and its `card`."""
        [(player_id,)] = self.hall.sql(
            "select player_id from classes_pupil join classes_classroom_pupils "
            "on pupil_id = player_id where classroom_id = ? and given_name = ?",
            *(self.id, name),
        )
        client = (node or self.hall).client()
        client.id, client.card = player_id, f"card{player_id}"
        query = "update classes_pupil set card_digest = ? where player_id = ?"
        self.hall.sql(query, digest_of(client.card), player_id)
        assert post_form(client, "/card/", {"code": client.card}).status_code == 302
        return client

    def assign(self, title, *task_ids):
        """Returns the assignment's id."""
        fields = {"title": title, "tasks": task_ids}
        answer = post_form(self.teacher, f"/classes/{self.id}/assignments/new/", fields)
        assert answer.status_code == 302, answer.text
        query = "select id from assignments_assignment where classroom_id = ? and title = ?"
        return self.hall.sql(query, self.id, title)[0][0]

    def open_league(self):
        """Returns its code."""
        fields = {"title": "Bot league", "maps": "map1", "seeds_per_map": 2, "name": "Teacher"}
        path = f"/workshop/leagues/?game=dogs&class={self.id}"
        answer = post_form(self.teacher, path, fields)
        assert answer.status_code == 302, answer.text
        return answer.headers["location"].split("/")[-2]

    def focus(self, *games, assignment=""):
        self._order("start", games=games, assignment=assignment, minutes=60)

    def end(self):
        self._order("end", seen=version_in(self.teacher.get(f"{self.path}status").text))

    def _order(self, action, **fields):
        post_form(self.teacher, self.path, {"action": action, **fields}).raise_for_status()


def version_in(html):
    return re.search(r'data-seen="(.*?)"', html)[1]


def new_key(client, *, for_a_bot=False):
    fields = {"action": "bot" if for_a_bot else "key", "holder": client.id}
    page = post_form(client, "/profile/keys/", fields | {"name": f"key{next(_numbers)}"})
    return re.search(r"ghk_\w+", page.text)[0]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def cookie_header(client):
    return {"Cookie": "; ".join(f"{each.name}={each.value}" for each in client.cookies.jar)}


def ticket_of(client):
    return {"ticket": fetch_ticket(client)}


def is_refused(answer):
    return answer.status_code == 403 and "has set a focus" in answer.text


def set_members_only(hall, is_shut):
    hall.sql("update gamehall_hallsettings set members_only = ?", is_shut)
    wait_until(lambda: (hall.client().get("/api/v1/maps").status_code == 401) == is_shut)
