"""Who is sent tiles and code, and what a pupil's page may say."""

import pytest

from tests.focus.lessons import Lesson
from tests.seating.sockets import Editor, LiveView, look_id


@pytest.fixture
def lesson(hall):
    return Lesson(hall)


def test_a_pupil_gets_neither_tiles_nor_code(hall, lesson):
    with Editor(hall, lesson.pupil()), LiveView(hall, lesson.teacher, lesson.id) as live:
        look = look_id(live.tile_with("lookUrl"))
        for client in (lesson.pupil("Otto"), hall.client()):
            with LiveView(hall, client, lesson.id, look) as socket:
                assert socket.read().startswith("44")


def test_code_stops_coming_when_the_pupil_leaves_the_class(hall, lesson):
    with Editor(hall, lesson.pupil()) as ann, LiveView(hall, lesson.teacher, lesson.id) as live:
        ann.type("# first")
        with LiveView(hall, lesson.teacher, lesson.id, look_id(live.tile_with("lookUrl"))) as look:
            assert look.expect("code") == ["# first"]
            hall.sql("delete from classes_classroom_pupils where pupil_id = ?", ann.client.id)
            assert look.expect("serverCloses")[0]["code"] == "notFound"
        while len(tiles := live.expect("tiles")[0]) > 1:
            pass
        assert tiles[0]["name"].startswith("Otto")


def test_what_a_page_says_of_its_place_is_bounded(hall, lesson):
    with Editor(hall, lesson.pupil()) as ann:
        for path in ("/" + "x" * 200, "/\0", "elsewhere", 7):
            assert ann.call("here", path)[0]["code"] == "invalidArgument"
        answers = (ann.call("here", "/") for _ in range(1000))
        refusal = next(answer[0] for answer in answers if answer and answer[0])
        assert refusal["code"] in {"tooManyRequests", "tooManyEvents"}
