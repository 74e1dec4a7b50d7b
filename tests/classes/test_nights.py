"""A game night for one class."""

import pytest
from django.test import Client

from gamehall.classes.keeping_order import delete_class
from gamehall.models import Night

PLAN = {"title": "Friday fun", "name": "Ms Roth", "stages": "chess_app"}
PLAN |= {"chess_app-level": 1, "chess_app-minutes": 5}


@pytest.fixture
def path(teacher, class_7b):
    assert f"/night/?class={class_7b.pk}" in teacher.get(class_7b.get_absolute_url()).text
    return teacher.post(f"/night/?class={class_7b.pk}", PLAN).url


def test_it_is_in_its_pupils_lobby_until_it_is_over(teacher, ann, path):
    assert path in ann.client.get("/").text
    assert path not in Client().get("/").text
    assert ann.client.post(f"{path}join").status_code == 302
    assert "Ann" in teacher.get(f"{path}results.csv").text
    teacher.post(f"{path}host", {"action": "end"})
    assert path not in ann.client.get("/").text


@pytest.mark.usefixtures("reopened")
def test_the_code_opens_nothing_for_anyone_else(path, class_7b, new_teacher, new_class):
    colleague, other_pupil = new_teacher("mr.kim"), Client()
    card = new_class("8a", "Bo Berg", of=colleague).cards["Bo"]
    other_pupil.post("/card/", {"code": card.code})
    assert Client().get(path).url == f"/accounts/login/?next={path}"
    assert colleague.get(path).status_code == other_pupil.get(path).status_code == 403
    for outsider in (Client(), colleague, other_pupil):
        for page in ("screen", "play", "qr.svg", "results.csv", "roster"):
            assert outsider.get(path + page).status_code == 403, page
        for order in ("join", "host"):
            assert outsider.post(path + order, {"name": "X", "action": "end"}).status_code == 403
        assert outsider.post(f"/night/?class={class_7b.pk}", PLAN).status_code == 404


def test_its_teacher_may_rename_a_pupil_in_it(teacher, ann, path):
    ann.client.post(f"{path}join")
    order = {"action": "rename", "entrant": ann.player.entries.get().pk, "name": "Annie"}
    assert ann.client.post(f"{path}host", order).status_code == 403
    teacher.post(f"{path}host", order)
    assert "Annie" in teacher.get(f"{path}results.csv").text


def test_it_is_deleted_with_its_class(class_7b, ann, path):
    ann.client.post(f"{path}join")
    delete_class(class_7b)
    assert not Night.objects.exists()
