"""What the tiles say, and in which order they come."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from gamehall.classes.enrolment import add_pupil
from gamehall.seating import desks
from gamehall.seating.models import Desk, Effort
from gamehall.seating.tiles import read_tiles
from gamehall.workshop.simulators import find_game
from tests.assignments.clients import CORNER, STREET, claim_pass, give_verdict, log_in, set_work
from tests.seating.clients import (
    SLIP,
    fail,
    look_path,
    move_hand,
    open_lesson,
    open_path,
    report,
    tiles_of,
    type_in,
)
from tests.seating.pages import live_path


def let_pass(**time):
    past = timedelta(**time)
    Effort.objects.update(since=F("since") - past, left=F("left") - past)


def let_desks_age(**time):
    Desk.objects.update(here_until=F("here_until") - timedelta(**time))


def test_hands_come_first_in_their_order_then_the_longest_stuck_then_the_rest(teacher, new_class):
    names = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]
    classroom = new_class("8a", *(f"{name} Lee" for name in names))
    _al, _bo, cy, di, ed, flo = pupils = [log_in(classroom, name) for name in names]
    open_lesson(di)
    let_pass(minutes=11)
    for pupil in pupils[1:]:
        open_lesson(pupil)
    fail(cy)
    for pupil in (flo, ed, flo):
        move_hand(pupil)
    assert list(tiles_of(teacher, classroom)) == ["Flo", "Ed", "Di", "Cy", "Al", "Bo"]


def test_a_tile_has_the_place_the_last_error_and_the_minutes(teacher, class_7b, ann):
    open_lesson(ann)
    fail(ann)
    let_pass(minutes=4)
    assert tiles_of(teacher, class_7b)["Ann"] == {
        "id": ann.pk,
        "name": "Ann",
        "where": str(find_game("dogs").lesson("street").title),
        "isHere": True,
        "lookUrl": look_path(class_7b, ann),
        "isStuck": True,
        "since": "Began 4 min ago",
        "error": "SyntaxError",
        "line": 2,
        "code": 'retrun "R"',
        "streak": "3× in a row",
    }
    report(ann, figure=0)
    tile = tiles_of(teacher, class_7b)["Ann"]
    assert (tile["since"], tile.keys() & {"error", "isStuck"}) == ("Just got further", set())
    fail(ann)
    assert "since" not in tiles_of(teacher, class_7b)["Ann"]


def test_whoever_has_passed_is_not_stuck_by_waiting(teacher, class_7b, ann):
    open_lesson(ann)
    claim_pass(ann)
    let_pass(minutes=20)
    tile = tiles_of(teacher, class_7b)["Ann"]
    assert (tile["isPassed"], "isStuck" in tile) == (True, False)


def test_a_pass_that_did_not_hold_is_none(teacher, class_7b, ann, week):
    open_lesson(ann)
    claim_pass(ann)
    give_verdict(teacher, week, ann, is_done=False)
    let_pass(minutes=20)
    tile = tiles_of(teacher, class_7b)["Ann"]
    assert ("isPassed" in tile, "isStuck" in tile) == (False, True)


@pytest.mark.parametrize(
    ("path", "where"),
    [
        ("/", "In the lobby"),
        ("/maze/", "Maze"),
        ("/workshop/dogs/lessons/no-such/", "Bot workshop"),
        ("/<b>no-page</b>", "Elsewhere in the hall"),
    ],
)
def test_other_pages_are_named_in_the_halls_words(teacher, class_7b, ann, path, where):
    open_lesson(ann)
    fail(ann)
    open_path(ann, path)
    tile = tiles_of(teacher, class_7b)["Ann"]
    assert (tile["where"], "isStuck" in tile) == (where, False)
    assert tile["lookUrl"] == look_path(class_7b, ann)


def test_a_pupil_leaves_with_their_last_page_or_when_its_server_is_silent(teacher, class_7b, ann):
    open_path(ann, "/", "first")
    open_path(ann, "/maze/", "second")
    desks.leave(ann.pk, f"first{ann.pk}")
    let_desks_age(seconds=10)
    assert tiles_of(teacher, class_7b)["Ann"]["where"] == "Maze"
    desks.leave(ann.pk, f"second{ann.pk}")
    let_desks_age(seconds=10)
    assert tiles_of(teacher, class_7b)["Ann"]["where"] == "Not here"
    open_path(ann, "/")
    let_desks_age(minutes=2)
    assert tiles_of(teacher, class_7b)["Ann"]["where"] == "Not here"


def test_a_teacher_lowers_only_the_hand_that_they_saw(teacher, class_7b, ann):
    open_lesson(ann)
    move_hand(ann)
    seen = tiles_of(teacher, class_7b)["Ann"]["hand"]
    lower = f"{live_path(class_7b.pk)}hands/{ann.pk}/lower?hand="
    teacher.post(f"{lower}{int(seen) - 1}")
    assert Desk.objects.get().hand
    teacher.post(lower + seen)
    assert "hand" not in tiles_of(teacher, class_7b)["Ann"]


def test_a_report_that_comes_twice_counts_once(ann):
    fail(ann, id="same")
    assert Effort.objects.get().failures == 1


@pytest.mark.parametrize(
    "fields",
    [
        SLIP | {"kind": "mine"},
        SLIP | {"detail": "x" * 121},
        SLIP | {"code": "x" * 121},
        SLIP | {"code": "a\0b"},
        SLIP | {"line": 2**63},
        SLIP | {"seed": -1},
        SLIP | {"id": "x" * 33},
        {"figure": "nan"},
        {"figure": "1e300"},
        {},
    ],
)
def test_a_bad_report_is_refused(ann, fields):
    assert report(ann, **fields).status_code == 400
    assert not Effort.objects.exists()


@pytest.mark.parametrize("send", [lambda pupil: report(pupil, figure=1), move_hand])
def test_a_loop_uses_up_only_its_own_pupils_share(class_7b, ann, send):
    assert any(send(ann).status_code == 429 for _ in range(300))
    assert send(log_in(class_7b, "Otto")).status_code == 204


def test_the_queries_do_not_grow_with_the_class(teacher, new_class, club):
    def count_queries(size):
        names = [f"P{size}{chr(97 + at // 26)}{chr(97 + at % 26)}" for at in range(size)]
        classroom = new_class(f"Of {size}", *(f"{name} Lee" for name in names))
        set_work(teacher, classroom, STREET, CORNER)
        for at, name in enumerate(names):
            pupil, lesson = log_in(classroom, name), ["street", "corner", "find"][at % 3]
            open_lesson(pupil, lesson)
            type_in(pupil, "pass", lesson)
            fail(pupil, 1, lesson)
            move_hand(pupil)
            if at % 2:
                add_pupil(pupil, club)
        teacher.get(live_path(classroom.pk))
        with CaptureQueriesContext(connection) as queries:
            assert len(tiles_of(teacher, classroom)) == len(read_tiles(classroom)) == size
        return len(queries)

    assert count_queries(30) == count_queries(6)
