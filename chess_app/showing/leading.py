"""Begins, changes and ends a showing. These functions query, and raise `Refused`.

Each order may arrive twice, since a page repeats one whose answer was lost.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from chess_app.showing.feeds import board_feed
from chess_app.showing.models import Showing
from chess_app.showing.shown import Shown
from gamehall.classes.enrolment import lock_class
from gamehall.classes.membership import classes_of
from gamehall.classes.models import Classroom
from gamehall.events.live.class_calls import class_calls_changed
from gamehall.refusal import Refused


@dataclass(frozen=True)
class Leader:
    """A socket that wants to lead a class's board."""

    user: User
    class_id: int
    socket: str

    def taught_class(self) -> Classroom:
        if classroom := classes_of(self.user).filter(pk=self.class_id).first():
            return classroom
        raise Refused("forbidden", "Only a teacher of this class can show it a board.")


@transaction.atomic
def begin(leader: Leader, tab: str, shown: Shown, *, take_over: bool) -> None:
    """A showing that is on goes on under the new leader, with its question."""
    classroom = leader.taught_class()
    lock_class(classroom)
    showing = _locked(classroom)
    if showing is None:
        Showing.objects.filter(classroom=classroom).delete()
        showing = Showing(classroom=classroom)
        class_calls_changed(classroom.pk)
    elif showing.teacher_id != leader.user.pk and not take_over:
        raise Refused(
            "taken", "%(name)s is showing this class a board.", name=showing.teacher.get_username()
        )
    showing.teacher, showing.tab, showing.socket = leader.user, tab, leader.socket
    put(showing, shown)
    _save(showing)


@transaction.atomic
def resume(leader: Leader, tab: str) -> None:
    """For the leading tab's next socket: after a reload, on its next page, or after an outage."""
    showing = _running(leader)
    if (showing.teacher_id, showing.tab) != (leader.user.pk, tab):
        raise _replaced(showing, leader)
    showing.socket = leader.socket
    _save(showing)


def show(leader: Leader, shown: Shown) -> None:
    with led_by(leader) as showing:
        put(showing, shown)


@transaction.atomic
def stop(leader: Leader) -> None:
    """Does nothing if someone else leads by now."""
    showing = _locked(leader.taught_class())
    if showing and showing.socket == leader.socket:
        _end(showing)


def put(showing: Showing, shown: Shown) -> None:
    """An open question keeps the class at its position, so a stray key gives no answer away."""
    fields = shown.as_fields()
    if showing.question and fields["fen"] != showing.fen:
        if not showing.is_revealed:
            return
        showing.drop_question()
    for name, value in fields.items():
        setattr(showing, name, value)


@contextmanager
def led_by(leader: Leader) -> Iterator[Showing]:
    """The block around a change. It locks, saves, and tells the pages."""
    with transaction.atomic():
        showing = _running(leader)
        if showing.socket != leader.socket:
            raise _replaced(showing, leader)
        yield showing
        _save(showing)


def renew(socket_ids: Collection[str]) -> None:
    Showing.objects.running().filter(socket__in=socket_ids).update(seen=timezone.now())


def end_abandoned() -> None:
    abandoned = Showing.objects.exclude(pk__in=Showing.objects.running().values("pk"))
    for class_id in abandoned.values_list("pk", flat=True):
        with transaction.atomic():
            # A teacher may be beginning a new one.
            if Classroom.objects.select_for_update(no_key=True).filter(pk=class_id):
                for showing in abandoned.filter(pk=class_id).select_for_update():
                    _end(showing)


def _locked(classroom: Classroom) -> Showing | None:
    running = Showing.objects.running().select_for_update(of=["self"])
    return running.filter(classroom=classroom).first()


def _running(leader: Leader) -> Showing:
    if showing := _locked(leader.taught_class()):
        return showing
    raise Refused("notLeading", "The class is no longer following this board.")


def _replaced(showing: Showing, leader: Leader) -> Refused:
    if showing.teacher_id == leader.user.pk:
        return Refused("notLeading", "The class now follows your board in another window.")
    name = showing.teacher.get_username()
    return Refused("notLeading", "%(name)s has taken over the class’s board.", name=name)


def _save(showing: Showing) -> None:
    showing.seen = timezone.now()
    showing.save()
    board_feed.changed(showing.pk)


def _end(showing: Showing) -> None:
    board_feed.changed(showing.pk)
    class_calls_changed(showing.pk)
    showing.delete()
