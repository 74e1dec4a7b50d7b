"""A focus holds on every route, mount and socket of every game, also of those that others wrote.

The doors are read from the hall, so a new one is tried without a change here.
"""

import json
import os

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from dogs.api.routes import ROUTES as DOGS_API
from testkit.server import ROOT, csrf_token, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until
from tests.focus.lessons import (
    WORKSHOP,
    Lesson,
    bearer,
    cookie_header,
    is_refused,
    new_key,
    set_members_only,
    ticket_of,
)

GAMES = ["dogs", "chess_app", "maze", "odd_one", "tally", "arcade"]
ALWAYS_OPEN = {
    *("/", "/hall/playing", "/hall/person", "/hall/ticket", "/hall/catalog.js", "/favicon.ico"),
    *("/accounts/login/", "/accounts/logout/", "/card/", "/code/", "/admin/login/", "/language/"),
    *("/profile/", "/profile/name/", "/profile/not-you/", "/profile/keys/", "/hall/name"),
    *("/profile/data.json", "/profile/delete/", "/accounts/password/", "/accounts/history/"),
    *("/setup/", "/invitation/", "/reset/", "/recover/", "/hall/manage/restoring"),
    *("/healthz", "/metrics", "/focus/may-stay", "/workshop/draft", "/assignments/note"),
    *("/desk/report", "/desk/hand"),
}
ALWAYS_OPEN_SOCKETS = {"/events/socket.io/", "/night/socket.io/", "/assignments/socket.io/"}


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    folders = (ROOT, ROOT / "examples/odd-one", ROOT / "tests/apps")
    path = os.pathsep.join([*map(str, folders), os.environ.get("PYTHONPATH", "")])
    return start_shared_hall(env={"GAMEHALL_GAMES": ",".join(GAMES), "PYTHONPATH": path})


@pytest.fixture(scope="module")
def doors(hall):
    script = "from tests.focus.doors import print_doors; print_doors()"
    listed = hall.manage("shell", "--verbosity", 0, "--command", script)
    assert listed.returncode == 0, listed.stderr
    doors = json.loads(listed.stdout)
    doors["mounts"] += [(path, "dogs") for path in DOGS_API]
    assert {game for _, game in doors["routes"]} == {*GAMES, "gamehall"}
    return doors


@pytest.fixture(params=["members only", "open to guests"])
def lesson(hall, request):
    lesson = Lesson(hall)
    set_members_only(hall, request.param == "members only")
    return lesson


def is_shut(answer):
    """A members-only hall turns a key away from some pages before the focus is asked."""
    return is_refused(answer) or answer.status_code == 401


def socket_is_refused(hall, path, is_socket_io, auth=None, headers=None):
    if is_socket_io:
        with BareSocket(hall, path, auth, additional_headers=headers) as socket:
            return '"focused"' in socket.answer
    try:
        with connect(f"ws://127.0.0.1:{hall.port}{path}", additional_headers=headers, proxy=None):
            return False
    except InvalidStatus:
        return True


def test_under_an_assignment_all_is_shut_but_its_tasks_and_a_pupils_own_things(hall, doors):
    lesson = Lesson(hall)
    ann, assignment = lesson.pupil(), lesson.assign("Loops", "lesson:dogs:street")
    lesson.focus(assignment=assignment)
    reached = {path for path, _ in doors["routes"] if not is_refused(ann.get(path))}
    of_the_task = {"/workshop/runtime/worker.js", "/workshop/runtime/trials.zip"}
    assert reached - of_the_task - {f"/assignments/{assignment}/"} == ALWAYS_OPEN
    for path in (f"/assignments/{assignment}/", "/workshop/dogs/lessons/street/", *of_the_task):
        assert ann.get(path).status_code == 200
    for path in ("/workshop/dogs/", "/workshop/dogs/lessons/corner/", "/workshop/dogs/ticket"):
        assert is_refused(ann.get(path))

    sockets = {
        path
        for path, _, is_socket_io in doors["sockets"]
        if not socket_is_refused(hall, path, is_socket_io, headers=cookie_header(ann))
    }
    assert sockets == ALWAYS_OPEN_SOCKETS


def test_a_task_that_is_added_meanwhile_opens_the_game_that_it_is_played_in(hall):
    lesson = Lesson(hall)
    ann, assignment = lesson.pupil(), lesson.assign("Loops", "lesson:dogs:street")
    lesson.focus(assignment=assignment)
    assert is_refused(ann.get("/arcade/api/"))
    path = f"/classes/{lesson.id}/assignments/{assignment}/edit/"
    fields = {"title": "Loops", "tasks": ["lesson:dogs:street", "arcade:visit"], "revision": 1}
    assert post_form(lesson.teacher, path, fields).status_code == 302
    wait_until(lambda: ann.get("/arcade/api/").text == "played")
    assert is_refused(ann.get("/dogs/"))


def test_no_cookie_key_bot_ticket_or_token_opens_a_game(hall, doors, lesson):
    ann, program = lesson.pupil(), hall.client()
    key = new_key(ann)
    lesson.focus(WORKSHOP)
    bots_key = new_key(ann, for_a_bot=True)
    by_cookie = cookie_header(ann) | {"X-CSRFToken": csrf_token(ann)}
    # Without a token a form would be refused before the focus is asked.
    by_bot = bearer(bots_key) | {"X-CSRFToken": csrf_token(program)}

    let_in = [
        (method, path, headers)
        for path, game in doors["routes"] + doors["mounts"]
        for method, headers in [
            *(("GET", each) for each in (by_cookie, bearer(key))),
            *(("POST", each) for each in (by_cookie, by_bot)),
        ]
        if game != "gamehall" and not is_shut(program.request(method, path, headers=headers))
    ]
    assert let_in == []

    ticket, token = ticket_of(ann), f"coin-{ann.id}"
    for path, _ in doors["mounts"]:
        assert is_refused(program.post(path, json=ticket)), path
        assert is_refused(program.get(path, headers=bearer(token))), path

    for path, game, is_socket_io in doors["sockets"]:
        shown = [(None, by_cookie), (None, bearer(key))]
        if is_socket_io:
            auths = (ticket, {"key": key}, {"key": bots_key}, {"token": token})
            shown[1:] = [(auth, None) for auth in auths]
        for auth, headers in shown if game != "gamehall" else ():
            assert socket_is_refused(hall, path, is_socket_io, auth, headers), (path, auth)


def test_a_chosen_game_is_open_as_a_whole_and_another_class_meets_no_refusal(hall, doors, lesson):
    ann, stranger = lesson.pupil(), Lesson(hall).pupil()
    # One route of each kind is enough here, since some would download or wait.
    http = {(game, kind): path for kind in ("routes", "mounts") for path, game in doors[kind][::-1]}

    def refused_games(client):
        by_http = {game for (game, _), path in http.items() if is_refused(client.get(path))}
        by_socket = {
            game
            for path, game, is_socket_io in doors["sockets"]
            if socket_is_refused(hall, path, is_socket_io, headers=cookie_header(client))
        }
        assert by_http - {"gamehall"} == by_socket - {"gamehall"}
        return by_http - {"gamehall"}

    for chosen in (GAMES[:3], GAMES[3:]):
        lesson.focus(*chosen)
        assert refused_games(ann) == {*GAMES} - {*chosen}
        assert refused_games(stranger) == refused_games(lesson.teacher) == set()
    lesson.end()
    assert refused_games(ann) == set()
