"""A focus that is set on one node holds a pupil on the other."""

from maze.tests.sockets import join, standings
from testkit.sockets import BareSocket
from testkit.waiting import wait_until
from tests.focus.lessons import Lesson, cookie_header, is_refused, ticket_of


def test_it_takes_a_runner_off_another_node_and_ends_without_the_teachers(start_cluster):
    first, second = start_cluster().nodes
    lesson = Lesson(first)
    ann, witness = lesson.pupil(node=second), Lesson(first).pupil("Otto")
    calls = "/events/socket.io/?calls=1"
    with (
        BareSocket(first, auth=ticket_of(witness)) as other,
        BareSocket(second, auth=ticket_of(ann)) as own,
        BareSocket(second, calls, additional_headers=cookie_header(ann)) as page,
    ):
        join(other, "Otto"), join(own, "Ann")
        assert "focus" not in page.expect("calls")[0]
        lesson.focus("dogs")
        assert page.expect("calls")[0]["focus"]["home"] == "/dogs/"
        assert own.expect("serverCloses")[0]["code"] == "focused"
        wait_until(lambda: "Ann" not in standings(other))
        assert is_refused(ann.get("/maze/"))
        assert ann.get("/dogs/").status_code == 200

        first.stop()
        second.sql("update focus_focus set ends = checked")
        assert "focus" not in page.expect("calls")[0]
        assert ann.get("/maze/").status_code == 200
