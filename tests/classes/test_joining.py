"""A pupil joins another teacher's class by its code, with the account and card that they have."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from gamehall.classes.models import Classroom, JoinCode, Pupil
from gamehall.personal_data.bans import set_banned


@pytest.fixture
def choir(ann, new_class, new_teacher):
    """Another `teacher`'s class, with an open `code`."""
    teacher = new_teacher("mr.wolf")
    classroom = new_class("Choir", "Ann Moss", of=teacher)
    teacher.post(f"/classes/{classroom.pk}/invite/")
    classroom.teacher, classroom.code = teacher, JoinCode.objects.get().code
    return classroom


def test_a_pupil_is_asked_first_and_joins_once(ann, choir):
    typed = {"code": f" {choir.code[:4]} {choir.code[4:]}"}
    question = ann.client.get("/class/", typed).text
    assert ("Join <bdi>Choir</bdi>?" in question, "mr.wolf" in question) == (True, True)
    assert choir.pupils.count() == 1
    first, second = (ann.client.post("/class/", typed, follow=True).text for _ in range(2))
    assert "so the new one is Ann L now" in first and "You are in Choir now." in second
    assert sorted(choir.players().values_list("name", flat=True)) == ["Ann", "Ann L"]
    assert Pupil.objects.get(pk=ann.pk).home == ann.classroom
    assert "Ann L" in choir.teacher.get(f"/classes/{choir.pk}/invite/").text


def test_the_lobbys_box_for_codes_leads_to_the_class(ann, choir):
    typed = {"code": f"{choir.code[:4]} {choir.code[4:]}"}
    assert "Join <bdi>Choir</bdi>?" in ann.client.get("/join/", typed, follow=True).text


def test_a_teacher_without_pupils_begins_a_club_once_and_makes_no_account(ann, new_teacher):
    wolf, pupils = new_teacher("mr.wolf"), Pupil.objects.count()
    assert "Make the club" in wolf.get("/classes/").text
    pages = [wolf.post("/classes/club", {"name": "Chess"}, follow=True).text for _ in range(2)]
    club = Classroom.objects.get(name="Chess", teachers=wolf.user)
    code = JoinCode.objects.get(classroom=club).code
    assert all(f"{code[:4]} {code[4:]}" in page for page in pages)
    ann.client.post("/class/", {"code": code})
    assert ([each.pk for each in club.pupils.all()], Pupil.objects.count()) == ([ann.pk], pupils)


def test_only_a_teacher_begins_a_club_and_it_needs_a_name(ann, teacher):
    classes = Classroom.objects.count()
    assert ann.client.post("/classes/club", {"name": "Ours"}).status_code == 403
    answer = teacher.post("/classes/club", {"name": " "}, follow=True)
    assert [message.level_tag for message in answer.context["messages"]] == ["error"]
    assert Classroom.objects.count() == classes


def test_asking_again_keeps_the_code(choir):
    choir.teacher.post(f"/classes/{choir.pk}/invite/")
    assert JoinCode.objects.get().code == choir.code


@pytest.mark.parametrize("end", ["closed", "run out", "clock set back", "deleted"])
def test_a_code_that_has_ended_lets_nobody_in(ann, choir, end):
    if end == "closed":
        choir.teacher.post(f"/classes/{choir.pk}/invite/", {"close": ""})
    elif end == "deleted":
        choir.teacher.post(f"/classes/{choir.pk}/delete/")
    else:
        JoinCode.objects.update(expires=timezone.now() + timedelta(-1 if end == "run out" else 1))
    assert "wrong or has run out" in ann.client.post("/class/", {"code": choir.code}).text
    assert ann.classes.count() == 1


def test_only_a_pupil_who_may_play_can_join(ann, choir, teacher):
    set_banned(ann.player, True, by_teacher=True)
    answers = [
        each.post("/class/", {"code": choir.code}) for each in (ann.client, teacher, Client())
    ]
    assert ([each.status_code for each in answers], choir.pupils.count()) == ([403, 403, 401], 1)


def test_guessing_is_slow(ann, choir):
    wrong = ["", "\0", "١٢٣", "x" * 5000, *"123456"]
    assert {ann.client.post("/class/", {"code": each}).status_code for each in wrong} == {404}
    assert ann.client.post("/class/", {"code": choir.code}).status_code == 429


def test_a_teacher_cannot_add_another_teachers_pupil(ann, choir):
    for classroom in (ann.classroom, choir):
        fields = {"action": "add", "class": choir.pk}
        assert choir.teacher.post(ann.url_in(classroom), fields).status_code == 404
    assert ann.classes.count() == 1


def test_a_question_that_was_put_to_the_last_pupil_does_not_join_the_next(ann, choir):
    assert (
        f'name="seen_player" value="{ann.pk}"' in ann.client.get(f"/class/?code={choir.code}").text
    )
    ann.client.post("/card/", {"code": ann.classroom.cards["Otto"].code})
    ann.client.post("/class/", {"code": choir.code, "seen_player": ann.pk})
    assert choir.pupils.count() == 1
