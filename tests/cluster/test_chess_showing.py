from chess_app.tests.showing.sockets import Coach, Follower, OpenPage, after
from testkit.waiting import wait_until
from tests.focus.lessons import WORKSHOP, Lesson


def test_a_class_under_a_focus_follows_and_answers_through_the_other_node(start_cluster):
    one, other = start_cluster(migrated=True).nodes
    lesson = Lesson(one)
    ann = lesson.pupil(node=other)
    lesson.focus(WORKSHOP)
    with Coach(one, lesson.teacher, lesson.id) as coach, OpenPage(other, ann) as page:
        coach.begin()
        assert ann.get(page.call_to_class()["url"]).status_code == 200
        with Follower(other, ann, lesson.id) as board:
            assert coach.order("ask", "q", after("e2e4", comment="a\0b")) is None
            assert board.board(lastMove="e2e4")["question"]["id"] == "q"
            assert board.order("answer", "q", "e7e5") is None
            assert coach.with_answers(1)["question"]["counts"] == [["e7e5", 1]]
            assert coach.order("endQuestion", "q", after()) is None
            one.sql("update chess_showing_showing set seen = '2020-01-01'")
            page.until("calls", lambda calls: "toClass" not in calls)
            wait_until(lambda: not one.sql("select * from chess_showing_showing"))
