import pytest
from django.contrib.auth.models import User
from django.test import Client

from gamehall.access.gate import set_members_only
from gamehall.classes.cards import cards_of, new_sheet
from gamehall.classes.enrolment import add_pupil
from gamehall.classes.importing import import_pupils, pupils_of
from gamehall.classes.lists.columns import Listed
from gamehall.classes.models import Classroom, Teacher


@pytest.fixture
def new_teacher(db):
    """`new_teacher("ms.roth")`: a client who is logged in as one."""

    def make(username):
        user = User.objects.create(username=username)
        Teacher.objects.create(user=user)
        client = Client()
        client.force_login(user)
        client.user = user
        return client

    return make


@pytest.fixture
def teacher(new_teacher):
    return new_teacher("ms.roth")


@pytest.fixture
def new_class(teacher):
    """`new_class("7b", "Ann Lee", ...)`: a class whose `cards` are by hall name."""

    def make(name, *pupils, of=teacher):
        classroom, sheet = Classroom(name=name), new_sheet()
        listed = [Listed(row, *full.split()) for row, full in enumerate(pupils, 1)]
        import_pupils(classroom, listed, sheet, of.user)
        cards = cards_of(sheet, pupils_of(classroom))
        classroom.cards = {pupil.player.name: card for pupil, card in cards}
        return classroom

    return make


@pytest.fixture
def class_7b(new_class):
    return new_class("7b", "Ann Lee", "Otto Berg")


@pytest.fixture
def reopened(class_7b):
    """The host has let strangers in again, so only a class's own guards keep them out of it."""
    set_members_only(False)


@pytest.fixture
def ann(class_7b):
    """A pupil of the `classroom` 7b, whose `client` has logged in with her card."""
    pupil = class_7b.pupils.get(given_name="Ann")
    pupil.classroom, pupil.classroom_id = class_7b, class_7b.pk
    pupil.card, pupil.client = class_7b.cards["Ann"], Client()
    assert pupil.client.post("/card/", {"code": pupil.card.code}).status_code == 302
    return pupil


@pytest.fixture
def club(ann, new_class, new_teacher):
    """Another `teacher`'s class, with Cy and with Ann, who is thus a shared pupil."""
    teacher = new_teacher("mr.wolf")
    classroom = new_class("Chess club", "Cy Young", of=teacher)
    classroom.teacher = teacher
    add_pupil(ann, classroom)
    return classroom
