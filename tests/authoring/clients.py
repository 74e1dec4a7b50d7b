"""What the pages of own lessons send, for Django's test client."""

import json
from pathlib import Path
from secrets import token_hex

from django.core.files.uploadedfile import SimpleUploadedFile

from gamehall.workshop.models import OwnLesson
from tests.assignments.clients import AS_SCRIPT, set_work

LIST = "/workshop/own/"
VERSION_1 = Path(__file__).with_name("lesson-1.json")
"""A file of version 1. It is never edited, since every later release must open it."""
IN_SOLUTION = "for teachers only"


def lesson_file(**changes):
    return json.dumps(json.loads(VERSION_1.read_bytes()) | changes).encode()


def send_file(teacher, raw):
    return teacher.post(LIST, {"file": SimpleUploadedFile("x.json", raw), "token": token_hex()})


def made_by(answer):
    assert answer.status_code == 302, answer.context["refusal"]
    return OwnLesson.objects.get(pk=answer["Location"].split("/")[-2])


def imported(teacher, **changes):
    return made_by(send_file(teacher, lesson_file(**changes)))


def downloaded(teacher, lesson):
    return teacher.get(f"{lesson.get_absolute_url()}lesson.json")


class Tab:
    """The page on which a lesson is written."""

    def __init__(self, teacher, lesson):
        self.teacher, self.url = teacher, lesson.get_absolute_url()
        context = teacher.get(self.url).context
        self.fields = {field.name: field.value() or "" for field in context["form"]}
        self.seen = context["writing"]["saved"]["digest"]

    def save(self, **typed):
        self.fields |= typed
        answer = self.send("save", seen=self.seen, **self.fields)
        self.seen = answer.get("digest", self.seen)
        return answer

    def release(self):
        return self.send("release", checked=self.seen)

    def send(self, order, **fields):
        return self.teacher.post(self.url + order, fields, headers=AS_SCRIPT).json()


def task_of(lesson):
    return f"lesson:{lesson.game}:{lesson.pk}"


def editor_of(lesson):
    return f"/workshop/{lesson.game}/lessons/{lesson.pk}/"


def set_lesson(teacher, classroom, **changes):
    """A checked lesson, and the assignment that has it."""
    lesson = imported(teacher, **changes)
    assert Tab(teacher, lesson).release()["isChecked"]
    return lesson, set_work(teacher, classroom, task_of(lesson))
