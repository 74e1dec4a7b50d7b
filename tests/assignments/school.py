"""A class in a running hall, over HTTP."""

from itertools import count

from gamehall.classes.cards import new_sheet
from gamehall.identity.keys import digest_of
from testkit.browser import open_with_cookies
from testkit.server import post_form

_numbers = count(1)


class RunningClass:
    """`teacher` is a client, and `pupils` has one for each name. `listed` may have more columns."""

    def __init__(self, hall, *names, listed=""):
        self.hall, self.teacher, title = hall, hall.admin_client(), f"Class {next(_numbers)}"
        pasted = listed or "\n".join(names)
        fields = {"name": title, "pasted": pasted, "confirm": "", "sheet": new_sheet()}
        post_form(self.teacher, "/classes/import", fields).raise_for_status()
        [(self.id,)] = hall.sql("select id from classes_classroom where name = ?", title)
        self.url = f"/classes/{self.id}/assignments/"
        self.pupils = {name: self._log_in(name) for name in names}

    def set_work(self, *tasks, title="Week 1"):
        """Returns the grid's path."""
        answer = post_form(self.teacher, f"{self.url}new/", {"title": title, "tasks": tasks})
        return answer.headers["Location"]

    def claim_pass(self, name, source, lesson="street"):
        fields = {"lesson": lesson, "source": source}
        post_form(self.pupils[name], "/workshop/dogs/pass", fields).raise_for_status()

    def open(self, open_page, client, path, **options):
        return open_with_cookies(open_page, client, self.hall.lan_url + path, **options)

    def _log_in(self, name):
        client, code = self.hall.client(), new_sheet()
        [(client.player_id,)] = self.hall.sql(
            "update classes_pupil set card_digest = ? where given_name = ? and player_id in "
            "(select pupil_id from classes_classroom_pupils where classroom_id = ?) "
            "returning player_id",
            *(digest_of(code), name, self.id),
        )
        assert post_form(client, "/card/", {"code": code}).is_redirect
        return client
