"""Pupils join and leave classes. An account lasts for as long as its pupil is in one.

Each change locks the pupils' players and then the class, so that a deletion which runs beside it
neither takes an account that a class still needs, nor leaves one that is in no class.
"""

from collections.abc import Collection

from django.db import transaction
from django.dispatch import Signal

from gamehall.classes.lists.files import MAX_PUPILS, too_many_pupils
from gamehall.classes.lists.naming import fold
from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.locking import lock_player, lock_players
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import mark_for_deletion
from gamehall.refusal import Refused

pupils_left = Signal()
"""Sent with `classroom` and `player_ids`, in the transaction, for those who keep their accounts."""


def lock_class(classroom: Classroom) -> None:
    """Raises `Refused("notFound")` if it has been deleted."""
    if not Classroom.objects.select_for_update(no_key=True).filter(pk=classroom.pk):
        raise Refused("notFound", "You have no such class.")


@transaction.atomic
def add_pupil(pupil: Pupil, classroom: Classroom) -> None:
    """Doing it twice is harmless. Raises `Refused`."""
    player = lock_player(pupil.player)
    if player.deleted:
        raise Refused("notFound", "This player has been deleted.")
    lock_class(classroom)
    others = classroom.players().exclude(pk=pupil.pk).values_list("name", flat=True)
    if len(others) >= MAX_PUPILS:
        raise too_many_pupils()
    if fold(player.name) in map(fold, others):
        raise Refused(
            "nameTaken", "That class already has a pupil called %(name)s.", name=player.name
        )
    classroom.pupils.add(pupil)


@transaction.atomic
def move_pupil(pupil: Pupil, out_of: Classroom, into: Classroom) -> None:
    add_pupil(pupil, into)
    if out_of != into:
        release(out_of, [pupil.pk])


@transaction.atomic
def release(classroom: Classroom, player_ids: Collection[int]) -> list[Player]:
    """Those who are in another class leave this one. The rest are marked for deletion.

    Returns the marked, who stay in the class until `delete_player` takes them.
    """
    players = lock_players(player_ids)
    members = classroom.pupils.filter(pk__in=players)
    staying = set(members.values_list("pk", flat=True)) & pupils_also_elsewhere(classroom)
    if staying:
        classroom.pupils.remove(*staying)
        pupils_left.send(Classroom, classroom=classroom, player_ids=staying)
    going = [players[pupil.pk] for pupil in members]
    mark_for_deletion(going)
    return going


def pupils_also_elsewhere(classroom: Classroom) -> set[int]:
    """The ids of its pupils who are in another class too, whoever teaches that."""
    others = Classroom.objects.exclude(pk=classroom.pk).filter(pupils__classes=classroom)
    return set(others.values_list("pupils", flat=True))
