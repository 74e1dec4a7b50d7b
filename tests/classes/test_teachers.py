"""A class has several teachers, who come and go."""

import pytest
from websockets.exceptions import ConnectionClosed

from gamehall.classes.models import Classroom, Teacher
from testkit.server import post_form
from testkit.sockets import BareSocket
from tests.classes.school import new_colleague
from tests.events.kinds import KINDS
from tests.focus.lessons import Lesson, cookie_header


def change(by, classroom, action, teacher=None, **fields):
    fields |= {"action": action, "teacher": teacher.user.pk if teacher else ""}
    return by.post(f"/classes/{classroom.pk}/settings/", fields, follow=True)


def opens(teacher, classroom):
    return teacher.get(classroom.get_absolute_url()).status_code == 200


@pytest.fixture
def wolf(new_teacher):
    return new_teacher("mr.wolf")


def test_a_teacher_is_added_and_removed(class_7b, teacher, wolf):
    assert change(wolf, class_7b, "add", wolf).status_code == 404
    for _ in range(2):
        change(teacher, class_7b, "add", wolf)
    assert (opens(wolf, class_7b), class_7b.teachers.count()) == (True, 2)
    change(teacher, class_7b, "remove", wolf)
    assert (opens(teacher, class_7b), opens(wolf, class_7b)) == (True, False)


def test_a_pupil_cannot_be_made_a_teacher(ann, teacher):
    assert "no longer on the list" in change(teacher, ann.classroom, "add", ann.player).text
    assert ann.classroom.teachers.count() == 1


def test_the_last_one_who_can_teach_cannot_leave(class_7b, teacher, wolf):
    assert "A class needs a teacher" in change(teacher, class_7b, "remove", teacher).text
    change(teacher, class_7b, "add", wolf)
    Teacher.objects.filter(user=wolf.user).delete()
    assert "A class needs a teacher" in change(teacher, class_7b, "remove", teacher).text
    Teacher.objects.create(user=wolf.user)
    assert "You have left 7b." in change(teacher, class_7b, "remove", teacher).text
    assert (opens(teacher, class_7b), opens(wolf, class_7b)) == (False, True)


def test_a_superuser_who_adds_a_teacher_keeps_the_class(class_7b, admin_client, wolf):
    class_7b.teachers.clear()
    change(admin_client, class_7b, "add", wolf)
    assert (opens(admin_client, class_7b), opens(wolf, class_7b)) == (True, True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_removed_teacher_loses_the_events_that_they_opened(kind, class_7b, teacher, wolf):
    change(teacher, class_7b, "add", wolf)
    event = kind(wolf, f"?class={class_7b.pk}")
    change(teacher, class_7b, "remove", wolf)
    assert [each.get(event.url).status_code for each in (teacher, wolf)] == [200, 403]


def test_classes_of_one_name_are_told_apart(class_7b, teacher, wolf, new_class):
    def labels():
        return [each.label for each in teacher.get("/classes/").context["classes"]]

    other = new_class("7b", "Mia Roth", of=wolf)
    change(wolf, other, "add", teacher)
    assert labels() == ["7b (ms.roth)", "7b (mr.wolf)"]
    fields = {"name": "7b", "pasted": "Bo Ek"}
    assert "several classes called 7b" in teacher.post("/classes/import", fields).text
    preview = teacher.post("/classes/import", fields | {"class": other.pk})
    assert preview.context["classroom"] == other
    change(wolf, other, "remove", wolf)
    assert labels() == [f"7b (#{class_7b.pk})", f"7b (#{other.pk})"]
    assert "already have a class called" in change(teacher, other, "rename", name="7B").text
    change(teacher, other, "rename", name="7b music")
    assert labels() == [each.name for each in Classroom.objects.all()] == ["7b", "7b music"]


def test_a_removed_teachers_open_sockets_end_and_are_not_admitted_again(hall):
    lesson, colleague = Lesson(hall), new_colleague(hall, "mr.kim")
    work = lesson.assign("Loops", "lesson:dogs:street")
    paths = [
        f"/assignments/socket.io/?class={lesson.id}&assignment={work}",
        f"/workshop/socket.io/?class={lesson.id}",
        f"/seating/socket.io/?class={lesson.id}",
    ]

    def connect(path):
        return BareSocket(hall, path, additional_headers=cookie_header(colleague))

    for path in paths:
        fields = {"teacher": colleague.user_id}
        post_form(lesson.teacher, f"/classes/{lesson.id}/settings/", fields | {"action": "add"})
        with connect(path) as socket:
            assert socket.answer.startswith("40")
            fields["action"] = "remove"
            post_form(lesson.teacher, f"/classes/{lesson.id}/settings/", fields)
            with pytest.raises(ConnectionClosed):
                socket.expect("an event that never comes")
        with connect(path) as socket:
            assert socket.answer.startswith("44")
