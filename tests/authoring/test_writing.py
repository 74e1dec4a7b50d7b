"""Writing, releasing and deleting a lesson, and who gets what of it."""

import json

import pytest
from django.apps import apps
from django.test import Client

from dogs.own_maps.changes import add_maps, delete_maps
from gamehall.personal_data.deletion import delete_account
from gamehall.workshop.authoring import changes
from gamehall.workshop.models import OwnLesson, PassedLesson
from tests.assignments.clients import AS_SCRIPT, cell_of, claim_pass, log_in, new_url
from tests.authoring.clients import (
    IN_SOLUTION,
    LIST,
    Tab,
    downloaded,
    editor_of,
    imported,
    made_by,
    send_file,
    set_lesson,
    task_of,
)


def test_a_form_that_is_sent_twice_makes_one_lesson(teacher):
    first, again, other = (
        made_by(teacher.post(LIST, {"game": "maze", "token": token})) for token in "aab"
    )
    assert first == again != other


def test_a_teacher_keeps_only_so_many(teacher, monkeypatch):
    monkeypatch.setattr(changes, "MAX_LESSONS", 1)
    imported(teacher)
    assert "Download and delete one" in teacher.post(LIST, {"game": "dogs"}).context["refusal"]


def test_only_a_checked_lesson_can_be_set(teacher, class_7b):
    lesson = imported(teacher)
    assert task_of(lesson) not in teacher.get(new_url(class_7b)).text
    Tab(teacher, lesson).release()
    assert task_of(lesson) in teacher.get(new_url(class_7b)).text


def test_a_check_counts_only_for_the_content_that_was_played(teacher):
    lesson = imported(teacher)
    checking, editing = Tab(teacher, lesson), Tab(teacher, lesson)
    editing.save(solution="def turn(state): ...")
    assert checking.release()["code"] == "changedMeanwhile"
    editing.save(title=" ")
    assert editing.release()["code"] == "untitled"
    assert OwnLesson.objects.get().released == ""


def test_a_second_tab_overwrites_nothing_and_keeps_its_text_as_a_new_lesson(teacher):
    lesson = imported(teacher)
    first, second = Tab(teacher, lesson), Tab(teacher, lesson)
    seen = first.seen
    saved = first.save(text="First")
    assert first.send("save", seen=seen, **first.fields) == saved
    assert second.save(text="Second")["code"] == "changedMeanwhile"
    teacher.post(f"{LIST}new/dogs", second.fields)
    texts = {row.title: json.loads(row.written)["text"] for row in OwnLesson.objects.all()}
    assert texts == {"Zum Büro": "First", "Zum Büro (copy)": "Second"}


@pytest.mark.parametrize(
    "typed",
    [
        {"title": "x" * 101},
        {"seeds": "1, two"},
        {"seeds": "1 1"},
        {"goal_target": ""},
        {"goal_target": "nan"},
        {"goal_target": "101"},
        {"harder_figure": "fun"},
        {"solution": "#" * 70_000},
        {"hints": "\0"},
        {"map": "gone"},
    ],
    ids=lambda typed: str(typed)[:30],
)
def test_a_mistake_is_told_by_its_field(teacher, typed):
    lesson = imported(teacher)
    assert Tab(teacher, lesson).save(**typed)["errors"].keys() == typed.keys()
    assert OwnLesson.objects.get().digest == lesson.digest


def test_a_lessons_own_map_can_be_chosen_again(teacher):
    tab = Tab(teacher, imported(teacher))
    own = tab.save()["check"]["setup"]
    assert tab.save(map="map1")["check"]["setup"] != own
    assert tab.save(map="")["check"]["setup"] == own


def test_a_pupil_gets_the_last_checked_version_and_never_the_solution(teacher, ann):
    lesson, assignment = set_lesson(teacher, ann.classroom)
    tab = Tab(teacher, lesson)
    assert "last checked version" in tab.save(text="Half a thought")["state"]
    page = ann.client.get(editor_of(lesson)).text
    assert ("Then press Run." in page, "Half a thought" in page) == (True, False)
    assert "Half a thought" in teacher.get(editor_of(lesson)).text
    tab.release()
    claim_pass(ann, lesson=lesson.pk)
    assert "Half a thought" in ann.client.get(editor_of(lesson)).text
    stored = ann.client.post("/workshop/dogs/stored", {"lesson": lesson.pk})
    for answer in (*map(ann.client.get, (editor_of(lesson), assignment.pupils_url)), stored):
        assert (answer.status_code, IN_SOLUTION in answer.text) == (200, False)


def test_a_lessons_text_stays_text_for_pupils(teacher, ann):
    markup = "</script><img src=x> `<img src=x>`\n```\n<img src=x>\n```"
    goal = {"figure": "score", "target": 1, "text": "<img src=x> %(a)s {b}"}
    texts = dict.fromkeys(("title", "text", "hints", "starter"), markup)
    lesson, assignment = set_lesson(teacher, ann.classroom, **texts, goal=goal, harder=goal)
    pages = [(ann.client, editor_of(lesson)), (ann.client, assignment.pupils_url)]
    for client, path in (*pages, (teacher, assignment.get_absolute_url())):
        page = client.get(path).text
        assert ("&lt;img src=x&gt;" in page, "<img src=x>" in page) == (True, False)


def test_nobody_outside_its_classes_opens_a_lesson(teacher, ann, club):
    lesson, _ = set_lesson(teacher, ann.classroom)
    unset = imported(teacher, title="Not set")
    Tab(teacher, unset).release()
    cy = log_in(club, "Cy").client
    for client, row in ((cy, lesson), (club.teacher, lesson), (ann.client, unset)):
        assert client.get(editor_of(row)).status_code == 404
        for order in ("stored", "pass"):
            fields = {"lesson": row.pk, "source": ""}
            assert client.post(f"/workshop/dogs/{order}", fields).status_code == 404


def test_only_its_author_changes_a_lesson_and_only_teachers_read_it(teacher, ann, club):
    lesson, _ = set_lesson(teacher, ann.classroom)
    tab = Tab(teacher, lesson)
    fields = tab.fields | {"seen": tab.seen, "checked": tab.seen, "title": "Mine", "own": lesson.pk}
    for client in (club.teacher, ann.client, Client()):
        for path in (tab.url, f"{tab.url}lesson.json"):
            assert client.get(path).status_code in (302, 401, 403, 404)
        for order in ("save", "release"):
            answer = client.post(tab.url + order, fields, headers=AS_SCRIPT)
            assert answer.status_code in (401, 403, 404)
        client.post(f"{tab.url}delete")
        client.post(LIST, fields)
    assert list(OwnLesson.objects.values_list("title", "author")) == [
        ("Zum Büro", lesson.author_id)
    ]


def test_a_co_teacher_can_copy_what_is_set(teacher, ann, new_teacher):
    lesson, _ = set_lesson(teacher, ann.classroom)
    Tab(teacher, lesson).save(title="Half a thought")
    other = new_teacher("mr.wolf")
    ann.classroom.teachers.add(other.user)
    assert "Half a thought" not in other.get(LIST).text
    assert downloaded(other, lesson).json()["title"] == "Zum Büro"
    assert made_by(other.post(LIST, {"own": lesson.pk})).title == "Zum Büro (copy)"


def test_a_pass_outlasts_every_edit_and_only_a_new_goal_dates_it(teacher, ann):
    lesson, assignment = set_lesson(teacher, ann.classroom)
    claim_pass(ann, lesson=lesson.pk)
    tab = Tab(teacher, lesson)
    for typed, detail in (({"text": "Better"}, ""), ({"seeds": "7"}, "Earlier version")):
        tab.save(**typed)
        tab.release()
        attempt = cell_of(teacher, assignment, ann, task_of(lesson)).attempt
        assert (attempt.is_done, attempt.detail) == (True, detail)


@pytest.mark.parametrize("whole_account", [False, True])
def test_a_deleted_lesson_lasts_while_it_is_set(teacher, ann, new_teacher, whole_account):
    ann.classroom.teachers.add(new_teacher("mr.wolf").user)
    lesson, assignment = set_lesson(teacher, ann.classroom)
    unset = imported(teacher, title="Not set")
    claim_pass(ann, lesson=lesson.pk)
    Tab(teacher, lesson).save(title="Half a thought")
    if whole_account:
        delete_account(teacher.user)
    else:
        for each in (lesson, unset):
            teacher.post(f"{each.get_absolute_url()}delete")
    [kept] = OwnLesson.objects.values()
    assert (kept["author_id"], "Half a thought" in str(kept)) == (None, False)
    assert "Zum Büro" in ann.client.get(editor_of(lesson)).text
    assignment.delete()
    apps.get_app_config("workshop").prune()
    assert (OwnLesson.objects.count(), PassedLesson.objects.count()) == (0, 1)


def test_a_teachers_download_has_their_lessons(teacher):
    lesson = imported(teacher)
    export = apps.get_app_config("workshop").export_player(lesson.author)
    assert export == {"own_lessons": [downloaded(teacher, lesson).json()]}


def test_a_lesson_keeps_its_copy_of_a_drawn_town(teacher, new_teacher):
    lesson, other = imported(teacher), new_teacher("mr.wolf")
    config = json.loads(lesson.written)["map"]["setup"]["config"]
    config["maps"][0]["name"] = "School Yard"
    [map_id] = add_maps(lesson.author, [config])
    assert "map" in Tab(other, imported(other)).save(map=map_id)["errors"]
    Tab(teacher, lesson).save(map=map_id)
    delete_maps(lesson.author.dogs_maps.all())
    assert Tab(teacher, lesson).save(text="Later")["state"] == "Not checked yet."
    carried = made_by(send_file(other, downloaded(teacher, lesson).content))
    assert json.loads(carried.written)["map"]["name"] == "School Yard"


def test_only_its_author_is_led_from_the_editor_back_to_writing(teacher, class_7b):
    lesson, _assignment = set_lesson(teacher, class_7b)
    link = f'href="{lesson.get_absolute_url()}#code"'
    assert link in teacher.get(editor_of(lesson)).text
    as_pupil = log_in(class_7b, "Ann").client.get(editor_of(lesson))
    assert (as_pupil.status_code, link in as_pupil.text) == (200, False)
