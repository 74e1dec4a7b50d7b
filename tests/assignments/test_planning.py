"""A teacher makes, edits, orders, closes and deletes assignments, and pupils find them."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from gamehall.access.gate import set_members_only
from gamehall.assignments import forms
from gamehall.assignments.feeds import grid_feed
from gamehall.assignments.models import MAX_ASSIGNMENTS, Assignment, Feedback
from gamehall.assignments.standings import current_assignment
from gamehall.assignments.tasks import tasks_of
from gamehall.workshop.models import PassedLesson
from tests.assignments.clients import (
    CORNER,
    STREET,
    cell_of,
    claim_pass,
    log_in,
    new_url,
    organise,
    set_work,
    work_url,
    write,
)
from tests.workshop.clients import BOT, new_league, order


def edit(teacher, assignment, *tasks, title="Week 1", revision=1):
    fields = {"title": title, "tasks": tasks, "revision": revision}
    return teacher.post(f"{assignment.get_absolute_url()}edit/", fields)


def left_in_lobby(pupil):
    first = pupil.client.get("/").context["first"]
    return first and [cell.task.id for cell in first.left]


def test_it_stands_first_in_the_lobby_with_what_is_left(week, ann):
    page = ann.client.get("/").text
    assert page.index("Week 1") < page.index("What shall we play")
    assert left_in_lobby(ann) == [STREET, CORNER]
    claim_pass(ann)
    assert left_in_lobby(ann) == [CORNER]
    claim_pass(ann, lesson="corner")
    assert "All done!" in ann.client.get("/").text


def test_a_visitor_and_a_teacher_get_nothing_of_it_in_the_lobby(week, teacher):
    set_members_only(False)
    for client in (Client(), teacher):
        assert "assignments" not in client.get("/").text


def test_the_editor_leads_to_the_next_task_that_is_left(teacher, class_7b, ann):
    assignment = set_work(teacher, class_7b, CORNER, STREET)
    note = ann.client.get("/workshop/dogs/lessons/street/").context["note"]
    assert note["onward"].next.task.id == CORNER
    claim_pass(ann, lesson="corner")
    assert "Back to the assignment" in ann.client.get("/workshop/dogs/lessons/street/").text
    organise(teacher, assignment, "close")
    assert assignment.pupils_url not in ann.client.get("/workshop/dogs/lessons/street/").text


def test_a_form_that_is_sent_twice_makes_one(week, teacher, class_7b):
    assert set_work(teacher, class_7b, STREET, CORNER) == week
    assert [edit(teacher, week, CORNER).status_code for _ in range(2)] == [302, 302]


def test_the_newest_stands_first_until_the_teacher_moves_or_closes_it(week, teacher, class_7b, ann):
    second = set_work(teacher, class_7b, CORNER, title="Week 2")
    assert left_in_lobby(ann) == [CORNER]
    for _ in range(2):
        organise(teacher, week, "move", before=second.pk)
        assert current_assignment(class_7b.pk) == week
    organise(teacher, week, "close")
    assert "Week 1" not in ann.client.get("/").text
    assert "Week 1" in ann.client.get("/assignments/").text
    organise(teacher, week, "reopen")
    assert left_in_lobby(ann) == [STREET, CORNER]


def test_a_closed_one_is_back_in_the_lobby_with_a_new_mark(week, teacher, ann):
    organise(teacher, week, "close")
    write(teacher, week, ann, mark="A")
    assert "From your teacher" in ann.client.get("/").text
    Feedback.objects.update(written="2020-01-01T00:00Z")
    assert "Week 1" not in ann.client.get("/").text


def test_an_edit_from_an_old_page_asks_before_it_replaces_another(week, teacher):
    edit(teacher, week, CORNER, title="Theirs")
    assert 'name="revision" value="1"' in edit(teacher, week, STREET, title="").text
    page = edit(teacher, week, STREET, title="Mine").text
    assert "changed this assignment meanwhile" in page
    assert 'value="Mine"' in page and 'name="revision" value="2"' in page
    assert Assignment.objects.get().title == "Theirs"
    edit(teacher, week, STREET, title="Mine", revision=2)
    assert Assignment.objects.get().title == "Mine"


def test_a_task_that_is_taken_out_and_put_back_has_its_comments(week, teacher, ann):
    write(teacher, week, ann, "Nice loop")
    edit(teacher, week, CORNER)
    assert "Nice loop" not in ann.client.get(week.pupils_url).text
    edit(teacher, week, CORNER, STREET, revision=2)
    assert "Nice loop" in ann.client.get(week.pupils_url).text


def test_a_task_that_cannot_be_found_stays_until_it_is_unticked(week, teacher):
    Assignment.objects.update(task_ids=["hidden:task", STREET])
    assert 'value="hidden:task" checked' in teacher.get(f"{week.get_absolute_url()}edit/").text
    edit(teacher, week, "hidden:task", CORNER)
    assert Assignment.objects.get().task_ids == ["hidden:task", CORNER]
    edit(teacher, week, CORNER, revision=2)
    assert Assignment.objects.get().task_ids == [CORNER]


def test_deleting_takes_the_comments_and_leaves_the_pupils_work(week, teacher, ann):
    claim_pass(ann)
    write(teacher, week, ann, "Nice loop")
    organise(teacher, week, "delete")
    assert (Feedback.objects.count(), PassedLesson.objects.count()) == (0, 1)
    assert ann.client.get(week.pupils_url).status_code == 404


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"tasks": []}, "at least one task"),
        ({"tasks": ["lesson:dogs:none"]}, "no longer there"),
        ({"tasks": ["lesson:dogs:own-0123456789ab"]}, "no longer there"),
        ({"tasks": [STREET, CORNER, "lesson:maze:walls"]}, "at most 2 tasks"),
        ({"title": "x" * 61}, "at most 60 characters"),
        ({"title": "a\0b"}, "Null characters"),
        ({"due": "2027-02-30"}, "valid date"),
    ],
)
def test_a_bad_form_comes_back_with_its_reason(teacher, class_7b, monkeypatch, fields, message):
    monkeypatch.setattr(forms, "MAX_TASKS", 2)
    answer = teacher.post(new_url(class_7b), {"title": "Week 1", "tasks": [STREET]} | fields)
    assert message in answer.text
    assert not Assignment.objects.exists()


def test_a_task_that_only_the_address_names_cannot_be_set(teacher, class_7b):
    task = "lesson:dogs:own-0123456789ab"
    answer = teacher.post(f"{new_url(class_7b)}?task={task}", {"title": "X", "tasks": [task]})
    assert "no longer there" in answer.text


def test_a_class_has_a_limit_of_assignments(teacher, class_7b):
    Assignment.objects.bulk_create(Assignment(classroom=class_7b) for _ in range(MAX_ASSIGNMENTS))
    page = teacher.post(new_url(class_7b), {"title": "One more", "tasks": [STREET]}).text
    assert "at most 100 assignments" in page and 'value="One more"' in page


def test_a_league_of_the_class_is_done_by_handing_in(teacher, class_7b, ann, club):
    league = new_league(teacher, f"&class={class_7b.pk}", name="Ms Roth")
    task = f"league:{league.code}"
    assert "no longer there" in club.teacher.post(new_url(club), {"tasks": [task]}).text
    assignment = set_work(teacher, class_7b, task, STREET)
    assert tasks_of(assignment)[0].reaches("/workshop/dogs/hand-in")
    order(ann.client, "hand-in", code=league.code)
    assert cell_of(teacher, assignment, ann, task).status == "done"
    assert teacher.get(work_url(assignment, ann, task)).context["exhibits"][0].text == BOT

    league.delete()
    assert "1 task is left out" in teacher.get(assignment.get_absolute_url()).text
    assert left_in_lobby(ann) == [STREET]


def test_the_queries_do_not_grow_with_the_class(teacher, new_class):
    def count_queries(name, size):
        classroom = new_class(name, *(f"{name}{number} Roth" for number in range(size)))
        assignment = set_work(teacher, classroom, STREET, CORNER)
        for name in classroom.cards:
            claim_pass(pupil := log_in(classroom, name))
            write(teacher, assignment, pupil, "Good", "A")
        grid = assignment.get_absolute_url()
        pages = [grid, f"{grid}grid.csv", work_url(assignment, pupil), f"{grid}edit/"]
        with CaptureQueriesContext(connection) as queries:
            for page in [*pages, f"/classes/{classroom.pk}/assignments/"]:
                assert teacher.get(page).status_code == 200
            grid_feed.read(assignment.pk)
        return len(queries)

    assert count_queries("Kim", 12) <= count_queries("Bo", 2)
