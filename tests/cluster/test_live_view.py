"""A teacher on one node follows a pupil on the other, who is under a focus."""

from testkit.server import post_form
from tests.focus.lessons import Lesson
from tests.seating.pages import live_path
from tests.seating.sockets import Editor, LiveView, look_id


def test_tiles_code_and_hands_cross_between_nodes(start_cluster):
    first, second = start_cluster().nodes
    lesson = Lesson(first)
    lesson.focus(assignment=lesson.assign("Loops", "lesson:dogs:street"))
    with (
        Editor(second, lesson.pupil("Otto", node=second)) as otto,
        LiveView(first, lesson.teacher, lesson.id) as live,
    ):
        for _ in range(3):
            otto.fail()
        tile = live.tile_with("isStuck")
        assert (tile["id"], tile["code"]) == (otto.client.id, "retrun")

        with LiveView(first, lesson.teacher, lesson.id, look_id(tile)) as look:
            assert "def turn" in look.expect("code")[0]
            otto.type("# mine")
            assert look.expect("code") == ["# mine"]

        otto.raise_hand()
        while not otto.expect("desk")[0]["isHandUp"]:
            pass
        hand = live.tile_with("hand")["hand"]
        post_form(lesson.teacher, f"{live_path(lesson.id)}hands/{tile['id']}/lower?hand={hand}")
        assert otto.expect("desk") == [{"isHandUp": False}]
