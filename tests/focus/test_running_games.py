"""What is open or running when a focus begins, in a real hall."""

import pytest

from chess_app.tests.people import Tab, take_turns
from dogs.tests.client import LOOT_CONFIG, SOCKET_PATH, STOPPED_CLOCK, Api, config_flags
from maze.tests.sockets import join, standings
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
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


@pytest.fixture(scope="module")
def hall(start_shared_hall, tmp_path_factory):
    return start_shared_hall(
        *STOPPED_CLOCK, *config_flags(tmp_path_factory.mktemp("m"), LOOT_CONFIG)
    )


@pytest.fixture
def lesson(hall):
    return Lesson(hall)


def test_a_dogs_points_are_stored_and_a_strangers_dog_runs_on(hall, lesson):
    ann, stranger = lesson.pupil(), Lesson(hall).pupil()
    own, other = (Api(hall, new_key(each)).join() for each in (ann, stranger))
    own.fetch_a_bone()
    score = own.dog()["score"]
    assert score > 0
    lesson.focus("maze")
    stored = "select score from gamehall_result where player_id = ?"
    assert wait_until(lambda: hall.sql(stored, ann.id)) == [(score,)]
    assert not own.get("game/state").is_success
    assert other.is_known()


def test_a_runner_leaves_the_maze_unless_that_is_what_is_on(hall, lesson):
    ann, stranger = lesson.pupil(), Lesson(hall).pupil("Otto")
    with (
        BareSocket(hall, auth=ticket_of(ann)) as own,
        BareSocket(hall, auth=ticket_of(stranger)) as other,
    ):
        join(own, "Ann"), join(other, "Otto")
        with BareSocket(hall, SOCKET_PATH, {"watch": "map1", **ticket_of(ann)}) as watching:
            lesson.focus("maze")
            assert watching.expect("serverCloses")[0]["code"] == "focused"
        assert own.call("ping") == []
        lesson.focus(WORKSHOP)
        assert own.expect("serverCloses")[0]["code"] == "focused"
        wait_until(lambda: not any(name.startswith("Ann") for name in standings(other)))


def test_in_an_open_hall_a_watcher_is_known_by_the_cookie(hall, lesson):
    set_members_only(hall, False)
    headers = cookie_header(lesson.pupil())
    with (
        BareSocket(hall, SOCKET_PATH, {"watch": "map1"}, additional_headers=headers) as own,
        BareSocket(hall, SOCKET_PATH, {"watch": "map1"}) as anonymous,
    ):
        lesson.focus("maze")
        assert own.expect("serverCloses")[0]["code"] == "focused"
        assert anonymous.call("ping") == []
    set_members_only(hall, True)


def test_the_open_stream_of_a_pupils_bot_ends(hall, lesson):
    program = hall.client(headers=bearer(new_key(lesson.pupil(), for_a_bot=True)))
    with program.stream("GET", "/api/stream/event") as events:
        assert events.status_code == 200
        lesson.focus("maze")
        assert events.read().strip() == b""
    assert is_refused(program.get("/api/stream/event"))


def test_the_socket_of_a_nights_pages_stays_to_tell_them_where_to_go(hall, lesson):
    set_members_only(hall, False)
    night, ann = ScriptedNight(hall, {"chess_app": {"level": 1, "minutes": 10}}), lesson.pupil()
    path = f"/night/socket.io/?room={night.code}&summary=1&calls=1"
    work = lesson.assign("Loops", "lesson:dogs:street")
    lesson.focus(assignment=work)
    with BareSocket(hall, path, additional_headers=cookie_header(ann)) as page:
        assert page.expect("calls")[0]["focus"]["home"] == f"/assignments/{work}/"
    set_members_only(hall, True)


def test_a_rated_game_ends_without_a_result_and_the_opponent_is_told(hall, lesson):
    ann, stranger = lesson.pupil(), Lesson(hall).pupil()
    terms = {"to": stranger.id, "color": "w", "clock": "600", "rated": "on"}
    key = post_form(ann, "/chess/challenge/", terms).json()["url"].split("/")[-2]
    post_form(stranger, f"/chess/challenge/{key}/accept").raise_for_status()
    with (
        Tab(hall, key, fetch_ticket(ann)) as white,
        Tab(hall, key, fetch_ticket(stranger)) as black,
    ):
        take_turns(white, black, "e2e4 e7e5")
        assert black.state["rated"]
        lesson.focus("maze")
        text = "No result: a player was called to a lesson"
        assert black.ending() == {"result": "*", "winner": "", "text": text}
        assert white.expect("serverCloses")[0]["code"] == "focused"
    assert hall.sql("select * from chess_app_ratingchange") == []


def test_it_follows_the_class_list_outlasts_a_restart_and_ends_by_itself(hall, lesson):
    ann, stranger = lesson.pupil(), Lesson(hall).pupil()
    lesson.focus("maze")
    swap = "update classes_classroom_pupils set pupil_id = ? where pupil_id = ?"
    with BareSocket(hall, SOCKET_PATH, {"watch": "map1", **ticket_of(stranger)}) as watching:
        hall.sql(swap, stranger.id, ann.id)
        assert watching.expect("serverCloses")[0]["code"] == "focused"
    assert ann.get("/dogs/").status_code == 200

    hall.restart()
    assert is_refused(stranger.get("/dogs/"))
    path = "/events/socket.io/?calls=1"
    with BareSocket(hall, path, additional_headers=cookie_header(stranger)) as page:
        assert page.expect("calls")[0]["focus"]["home"] == "/maze/"
        hall.sql("update focus_focus set ends = checked where classroom_id = ?", lesson.id)
        assert "focus" not in page.expect("calls")[0]
    assert stranger.get("/dogs/").status_code == 200
