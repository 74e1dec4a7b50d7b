"""What a pupil's pages send and what a teacher's page shows, for Django's test client."""

from itertools import count

from gamehall.seating import desks
from gamehall.seating.models import Effort
from gamehall.workshop.draft_tokens import sign_draft_token
from tests.assignments.clients import AS_SCRIPT
from tests.seating.pages import live_path
from tests.workshop.clients import edit

SLIP = {"kind": "syntax", "detail": "SyntaxError", "line": 2, "code": 'retrun "R"', "seed": 1}
_ids = count()


def open_path(pupil, path, socket="one"):
    """As the socket of a page tells it."""
    desks.arrive(pupil.pk, f"{socket}{pupil.pk}", path)


def open_lesson(pupil, lesson="street"):
    open_path(pupil, f"/workshop/dogs/lessons/{lesson}/")


def token_of(pupil, lesson="street"):
    return sign_draft_token(pupil.player, "dogs", lesson)


def type_in(pupil, source, lesson="street"):
    assert edit(pupil.client, source, token=token_of(pupil, lesson)).status_code == 200


def report(pupil, lesson="street", **fields):
    fields = {"id": next(_ids), "token": token_of(pupil, lesson)} | fields
    return pupil.client.post("/desk/report", fields, headers=AS_SCRIPT)


def fail(pupil, times=3, lesson="street", **fields):
    for _ in range(times):
        assert report(pupil, lesson, **SLIP | fields).status_code == 204


def move_hand(pupil, position="up"):
    return pupil.client.post("/desk/hand", {"hand": position}, headers=AS_SCRIPT)


def tiles_of(teacher, classroom):
    """By name, in their order."""
    tiles = teacher.get(live_path(classroom.pk)).context["tiles"]
    return {tile["name"]: tile for tile in tiles}


def look_path(classroom, pupil, lesson="street"):
    effort = Effort.objects.get(player=pupil.pk, lesson=lesson)
    return f"{live_path(classroom.pk)}code/{effort.pk}/"
