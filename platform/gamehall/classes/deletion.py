"""Deletes a class, with all that was run for it, and the pupils who are in no other.

That can take a minute. So the class is shut at once, and whichever server runs finishes the job.
"""

import time

from django.db import transaction
from django.utils import timezone

from gamehall.classes.enrolment import release
from gamehall.classes.models import Classroom
from gamehall.database import in_database
from gamehall.personal_data.deletion import delete_player, shut_out

PATIENCE_S = 4
"""How long a teacher waits for the end of the job."""
SLICE_S = 1
"""A server that is told to stop works on for this long."""


def delete_class(classroom: Classroom) -> bool:
    """False if it is shut, but not yet gone."""
    with transaction.atomic():
        pupils = release(classroom, classroom.pupils.values_list("pk", flat=True))
        Classroom.objects.filter(pk=classroom.pk).update(deleted=timezone.now())
    for pupil in pupils:
        shut_out(pupil)
    return _work_on(classroom, PATIENCE_S)


async def finish_deleting_classes() -> None:
    while classroom := await in_database(Classroom.with_deleted.exclude(deleted=None).first):
        await in_database(_work_on, classroom, SLICE_S)


def _work_on(classroom: Classroom, for_s: float) -> bool:
    until = time.monotonic() + for_s
    while _delete_next_part(classroom):
        if time.monotonic() > until:
            return False
    return True


def _delete_next_part(classroom: Classroom) -> bool:
    """Events go first, or each would be changed for every pupil. False once nothing is left."""
    with transaction.atomic():
        # Deleting by itself would not wait for a change that is under way.
        for event in classroom.events.filter(part_of=None).select_for_update().order_by("pk")[:1]:
            event.delete()
            return True
    if pupil := classroom.pupils.first():
        for player in release(classroom, [pupil.pk]):
            delete_player(player)
        return True
    with transaction.atomic():
        # An import that was under way at the start may have added pupils since.
        row = Classroom.with_deleted.select_for_update().filter(pk=classroom.pk).first()
        if row and not row.pupils.exists():
            row.delete()
    return row is not None
