"""Who leads a class's board, who follows it, and how it ends."""

import signal

import pytest

from chess_app.tests.showing.sockets import Coach, Follower, OpenPage, after
from testkit.server import post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until
from tests.classes.school import new_colleague
from tests.focus.lessons import WORKSHOP, Lesson, cookie_header, is_refused, set_members_only


@pytest.fixture
def coach(lesson, connect):
    return connect(Coach, lesson.teacher, lesson.id)


def test_a_pupil_sees_all_of_the_board_also_when_late(lesson, connect, coach):
    ann = connect(Follower, lesson.pupil(), lesson.id)
    assert ann.sees_the_end()
    coach.begin()
    shown = after("e2e4", shapes=["Gg1f3", "Rd5"], comment="<b>Центр</b>", bottom="b")
    assert coach.order("show", shown) is None
    for follower in (ann, connect(Follower, lesson.pupil("Otto"), lesson.id)):
        assert follower.board(**shown)["question"] is None
    assert coach.order("stop") is coach.order("stop") is None
    assert ann.sees_the_end()
    assert coach.order("show", shown) == "notLeading"


def test_open_pages_are_called_and_the_lobby_leads_there(lesson, connect, coach):
    ann, url = lesson.pupil(), f"/chess/show/{lesson.id}/"
    page, strangers_page = connect(OpenPage, ann), connect(OpenPage, Lesson(lesson.hall).pupil())
    coach.begin()
    first = page.call_to_class()
    assert first["url"] == url
    assert url in ann.get("/").text
    coach.order("stop")
    page.until("calls", lambda calls: "toClass" not in calls)
    assert url not in ann.get("/").text
    coach.begin()
    assert page.call_to_class()["id"] != first["id"]
    strangers_page.call("ping")
    assert url not in strangers_page.heard


def test_only_the_class_follows_and_only_its_teachers_lead(hall, lesson, connect, coach):
    coach.begin()
    ann, outsider = lesson.pupil(), new_colleague(hall, f"outsider{lesson.id}")
    for client in (Lesson(hall).pupil(), outsider, hall.client()):
        assert not connect(Follower, client, lesson.id).is_admitted
        assert not connect(Coach, client, lesson.id).is_admitted
        for page in ("", "screen/"):
            assert client.get(f"/chess/show/{lesson.id}/{page}").status_code in (302, 401, 403)
    assert not connect(Coach, ann, lesson.id).is_admitted
    assert not connect(Follower, ann, "x" * 30).is_admitted
    follower = connect(Follower, ann, lesson.id)
    for order in (("begin", "tab", after()), ("resume", "tab"), ("show", after()), ("stop",)):
        assert follower.order(*order) == "forbidden"
    path = f"/chess/show/socket.io/?class={lesson.id}"
    with BareSocket(hall, path, {"token": "x"}, additional_headers=cookie_header(ann)) as socket:
        assert socket.answer.startswith("44")


def test_what_no_board_can_show_is_refused(lesson, connect, coach):
    coach.begin()
    for bad in ({"shapes": ["Gz9"]}, {"lastMove": "e2"}, {"bottom": "x"}, {"fen": "p" * 200}):
        assert coach.order("show", after() | bad) == "invalidArgument"
    assert coach.order("show", {"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}) == "badFen"
    assert coach.order("show", after(comment="a\0b")) is None
    assert connect(Follower, lesson.pupil(), lesson.id).board()["comment"] == "ab"


def test_the_tabs_next_page_goes_on_and_another_tab_takes_its_place(lesson, connect, coach):
    page = connect(OpenPage, lesson.pupil())
    coach.begin()
    call = page.call_to_class()
    reloaded, other = (connect(Coach, lesson.teacher, lesson.id) for _ in range(2))
    assert other.order("resume", "other") == "notLeading"
    assert reloaded.order("resume", "tab") is reloaded.order("show", after("e2e4")) is None
    assert coach.order("show", after("a2a3")) == "notLeading"
    other.begin("d2d4", tab="other")
    assert reloaded.order("resume", "tab") == "notLeading"
    reloaded.order("stop")
    otto = lesson.pupil("Otto")
    assert connect(Follower, otto, lesson.id).board()["lastMove"] == "d2d4"
    assert connect(OpenPage, otto).call_to_class() == call


def test_a_colleague_takes_over_only_on_purpose(hall, lesson, connect, coach):
    wolf = new_colleague(hall, f"wolf{lesson.id}")
    add = "insert into classes_classroom_teachers (classroom_id, user_id) values (?, ?)"
    hall.sql(add, lesson.id, wolf.user_id)
    coach.begin()
    colleague = connect(Coach, wolf, lesson.id)
    assert colleague.order("resume", "tab") == "notLeading"
    assert colleague.order("begin", "own", after()) == "taken"
    assert colleague.order("begin", "own", after("c2c4"), True) is None
    assert f"wolf{lesson.id} has taken over" in coach.call("show", after())[0]["message"]
    hall.sql("delete from classes_classroom_teachers where user_id = ?", wolf.user_id)
    assert colleague.order("show", after()) == "forbidden"


def test_it_ends_by_itself_once_the_teachers_board_is_gone(hall, lesson, connect, coach):
    ann = lesson.pupil()
    follower, page = connect(Follower, ann, lesson.id), connect(OpenPage, ann)
    coach.begin()
    assert follower.board() and page.call_to_class()
    own = f"chess_showing_showing where classroom_id = {lesson.id}"
    hall.sql(f"update {own.replace('where', 'set seen = ? where')}", "2020-01-01 00:00:00")
    assert follower.sees_the_end()
    # A laptop that wakes up does not call the class again.
    assert coach.order("resume", "tab") == "notLeading"
    page.call("here", "/")
    page.until("calls", lambda calls: "toClass" not in calls)
    assert hall.sql(f"select * from {own}") == []


def test_an_open_board_keeps_the_showing_on(hall, lesson, connect, coach):
    coach.begin()
    seen = f"select seen from chess_showing_showing where classroom_id = {lesson.id}"
    begun = hall.sql(seen)
    assert wait_until(lambda: hall.sql(seen) > begun)


@pytest.mark.parametrize("action", ["suspend", "remove", "take_out", "log out"])
def test_a_pupil_who_is_put_out_hears_no_more_in_an_open_hall_too(
    hall, lesson, connect, coach, action
):
    ann, other = lesson.pupil(), Lesson(hall)
    set_members_only(hall, False)
    url = f"/classes/{lesson.id}/pupils/{ann.id}/"
    if action == "take_out":
        assert post_form(lesson.teacher, url, {"action": "add", "class": other.id}).is_redirect
    coach.begin()
    follower = connect(Follower, ann, lesson.id)
    if action == "log out":
        assert post_form(ann, "/accounts/logout/").is_redirect
    else:
        assert post_form(lesson.teacher, url, {"action": action}).is_redirect
    assert follower.until("serverCloses")
    assert not connect(Follower, ann, lesson.id).is_admitted


def test_it_ends_with_its_class(hall, lesson, connect, coach):
    coach.begin()
    ann = connect(Follower, lesson.pupil(), lesson.id)
    screen = connect(Follower, lesson.teacher, lesson.id)
    assert screen.board() and coach.order("ask", "q", after()) is None
    assert ann.order("answer", "q", "e2e4") is None
    assert post_form(lesson.teacher, f"/classes/{lesson.id}/delete/").is_redirect
    assert screen.sees_the_end() and ann.until("serverCloses")
    assert coach.order("show", after()) == "forbidden"
    left = f"select * from chess_showing_showing where classroom_id = {lesson.id}"
    wait_until(lambda: not hall.sql(left))


def test_the_classes_own_focus_opens_it_for_as_long_as_it_lasts(hall, lesson, connect, coach):
    ann, url = lesson.pupil(), f"/chess/show/{lesson.id}/"
    lesson.focus(WORKSHOP)
    page = connect(OpenPage, ann)
    assert is_refused(ann.get(url))
    coach.begin("e2e4")
    assert page.call_to_class()["url"] == url
    assert ann.get(url).status_code == 200 and is_refused(ann.get("/chess/board/"))
    assert ann.get("/focus/may-stay", params={"path": url}).json()["mayStay"]
    follower = connect(Follower, ann, lesson.id)
    assert follower.board(lastMove="e2e4")
    coach.order("stop")
    assert follower.until("serverCloses")["code"] == "focused"
    assert is_refused(ann.get(url))


def test_another_classes_focus_keeps_a_shared_pupil(hall, lesson, connect, coach):
    ann, other = lesson.pupil(), Lesson(hall)
    fields = {"action": "add", "class": other.id}
    post_form(lesson.teacher, f"/classes/{lesson.id}/pupils/{ann.id}/", fields)
    coach.begin()
    early = connect(Follower, ann, lesson.id)
    connect(Coach, other.teacher, other.id).begin("d2d4")
    other.focus(WORKSHOP)
    assert early.until("serverCloses")["code"] == "focused"
    assert connect(OpenPage, ann).call_to_class()["url"] == f"/chess/show/{other.id}/"
    assert is_refused(ann.get(f"/chess/show/{lesson.id}/"))
    assert not connect(Follower, ann, lesson.id).is_admitted
    assert connect(Follower, ann, other.id).board(lastMove="d2d4")


def test_a_question_and_its_answers_outlast_a_crash(start_hall):
    hall = start_hall()
    lesson = Lesson(hall)
    ann = lesson.pupil()
    with Coach(hall, lesson.teacher, lesson.id) as coach, Follower(hall, ann, lesson.id) as board:
        coach.begin().order("ask", "q", after("e2e4"))
        assert board.order("answer", "q", "c7c5") is None
    hall.restart(signal.SIGKILL)
    with Coach(hall, lesson.teacher, lesson.id) as coach, Follower(hall, ann, lesson.id) as board:
        assert board.until("answers") == {"q": "c7c5"}
        assert coach.order("resume", "tab") is coach.order("reveal", "q") is None
        assert board.question(isRevealed=True)["counts"] == [["c7c5", 1]]
