"""Makes, saves, releases and deletes a teacher's own lessons. These query, and raise `Refused`."""

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.crypto import salted_hmac

from gamehall.classes.models import Classroom
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.refusal import Refused
from gamehall.workshop.authoring.access import set_in
from gamehall.workshop.lesson_content import LessonContent, stored_content
from gamehall.workshop.models import OWN_PREFIX, OwnLesson
from gamehall.workshop.simulators import no_such_lesson

MAX_LESSONS = 200
"""Of one teacher."""


@transaction.atomic
def create(author: Player, content: LessonContent, token: str) -> OwnLesson:
    """`token` is made up for each page, so that a form that is sent twice makes one lesson."""
    lock_player(author)
    order = f"{author.pk} {token} {content.digest}"
    lesson_id = OWN_PREFIX + salted_hmac(__name__, order, algorithm="sha256").hexdigest()[:12]
    if made := OwnLesson.objects.filter(pk=lesson_id).first():
        return made
    if author.own_lessons.count() >= MAX_LESSONS:
        raise Refused(
            "tooMany",
            "You can keep %(most)s lessons. Download and delete one that you no longer need.",
            most=MAX_LESSONS,
        )
    row = OwnLesson(pk=lesson_id, author=author, game=content.game)
    _write(row, content)
    return row


@transaction.atomic
def save(author: Player, lesson_id: str, content: LessonContent, seen: str) -> OwnLesson:
    """`seen` is the digest of the content that this one was written from."""
    row = _locked(author, lesson_id)
    if row.digest != content.digest:
        _refuse_if_changed(row, seen)
        _write(row, content)
    return row


@transaction.atomic
def release(author: Player, lesson_id: str, checked: str) -> OwnLesson:
    """Gives pupils the content whose digest is `checked`, by the word of its author's browser."""
    row = _locked(author, lesson_id)
    _refuse_if_changed(row, checked)
    if not row.title:
        raise Refused("untitled", "Give the lesson a title first.")
    if row.released and stored_content(row.released).trials != stored_content(row.written).trials:
        row.edition += 1
    row.released, row.released_title, row.released_digest = row.written, row.title, row.digest
    row.save()
    return row


@transaction.atomic
def delete(author: Player, lesson_id: str) -> None:
    lock_player(author)
    give_up(author.own_lessons.filter(pk=lesson_id))


def give_up(lessons: QuerySet[OwnLesson]) -> None:
    """One that is set stays for its classes, as they have it. Pupils' code and passes all stay."""
    released = {"written": F("released"), "title": F("released_title")}
    if lessons.update(author=None, digest=F("released_digest"), **released):
        prune()


def prune() -> None:
    """Deletes those that have no author and are in no assignment."""
    if ids := set(OwnLesson.objects.filter(author=None).values_list("pk", flat=True)):
        OwnLesson.objects.filter(pk__in=ids - set_in(Classroom.objects.all())).delete()


def _locked(author: Player, lesson_id: str) -> OwnLesson:
    """Every change of a lesson locks its author."""
    lock_player(author)
    if row := author.own_lessons.filter(pk=lesson_id).first():
        return row
    raise no_such_lesson()


def _refuse_if_changed(row: OwnLesson, seen: str) -> None:
    if row.digest != seen:
        raise Refused("changedMeanwhile", "This lesson has been changed in another tab.")


def _write(row: OwnLesson, content: LessonContent) -> None:
    row.written, row.title, row.digest = content.to_json(), content.title, content.digest
    row.save()
