"""Pupils join and leave classes. An account lasts for as long as its pupil is in one.

Each change locks the pupils' players and then the class, so that a deletion which runs beside it
neither takes an account that a class still needs, nor leaves one that is in no class.
"""

from collections.abc import Collection, Iterable

from django.db import transaction

from gamehall.access.revocation import connections
from gamehall.classes.lists.columns import Listed
from gamehall.classes.lists.files import MAX_PUPILS, too_many_pupils
from gamehall.classes.lists.naming import fold, hall_names
from gamehall.classes.membership import classes_of, teachers_of
from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.locking import lock_player, lock_players
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import mark_for_deletion
from gamehall.personal_data.renaming import rename_player
from gamehall.refusal import Refused


def lock_class(classroom: Classroom) -> None:
    """Raises `Refused("notFound")` if it has been deleted."""
    if not Classroom.objects.select_for_update(no_key=True).filter(pk=classroom.pk):
        raise Refused("notFound", "You have no such class.")


@transaction.atomic
def add_pupil(pupil: Pupil, classroom: Classroom) -> None:
    """Doing it twice is harmless. Raises `Refused`.

    If a classmate has the pupil's hall name, `pupil.player` gets one that tells the two apart.
    """
    pupil.player = lock_player(pupil.player)
    if pupil.player.deleted:
        raise Refused("notFound", "This player has been deleted.")
    lock_class(classroom)
    others = classroom.players().exclude(pk=pupil.pk).values_list("name", flat=True)
    if len(others) >= MAX_PUPILS:
        raise too_many_pupils()
    classroom.pupils.add(pupil)
    if fold(pupil.player.name) in map(fold, others):
        rename_player(pupil.player, _telling_name(pupil), by_moderator=True)
    _readmit([pupil.player])


def _telling_name(pupil: Pupil) -> str:
    classmates = Pupil.objects.filter(classes__pupils=pupil).exclude(pk=pupil.pk)
    rows = classmates.values_list("given_name", "family_name", "player__name")
    present = [Listed(0, given, family) for given, family, _ in rows]
    listed = Listed(0, pupil.given_name, pupil.family_name)
    return hall_names([listed], present, [name for *_, name in rows])[0]


@transaction.atomic
def move_pupil(pupil: Pupil, out_of: Classroom, into: Classroom) -> None:
    add_pupil(pupil, into)
    if out_of != into:
        Pupil.objects.filter(pk=pupil.pk, home=out_of).update(home=into)
        release(out_of, [pupil.pk])


@transaction.atomic
def take_out(pupil: Pupil, classroom: Classroom) -> None:
    """It never deletes an account. Raises `Refused` if this is the pupil's only class."""
    lock_player(pupil.player)
    if not pupil.classes.exclude(pk=classroom.pk).exists():
        raise Refused(
            "forbidden",
            "%(name)s is in no other class now, so removing them would delete their account.",
            name=pupil.player.name,
        )
    release(classroom, [pupil.pk])


@transaction.atomic
def release(classroom: Classroom, player_ids: Iterable[int]) -> list[Player]:
    """Those who are in another class leave this one. The rest are marked for deletion.

    Returns the marked, who stay in the class until `delete_player` takes them.
    """
    players = lock_players(player_ids)
    members = classroom.pupils.filter(pk__in=players)
    staying = set(members.values_list("pk", flat=True)) & pupils_also_elsewhere(classroom)
    if staying:
        classroom.pupils.remove(*staying)
        _keep_shared(classroom, staying)
        _find_new_homes(classroom, staying)
        _readmit(players[pk] for pk in staying)
    going = [players[pupil.pk] for pupil in members]
    mark_for_deletion(going)
    return going


def _keep_shared(left: Classroom, player_ids: Collection[int]) -> None:
    """Results and code belong to no class, so leaving one must not show them to other teachers."""
    teachers = set(teachers_of(left))
    for each in Classroom.objects.filter(pupils__in=player_ids).distinct():
        if not teachers.issuperset(teachers_of(each)):
            each.pupils.filter(pk__in=player_ids).update(was_shared=True)


def _find_new_homes(left: Classroom, player_ids: Collection[int]) -> None:
    """A class of the same teachers comes first, and then the one that was joined first."""
    related = {each.pk for teacher in teachers_of(left) for each in classes_of(teacher)}
    places = Classroom.pupils.through._default_manager.filter(
        pupil__in=player_ids, classroom__deleted=None
    )
    rows = places.order_by("-pk").values_list("pupil", "classroom")
    for pupil_id, home in dict(sorted(rows, key=lambda row: row[1] in related)).items():
        Pupil.objects.filter(pk=pupil_id, home=left).update(home=home)


def _readmit(players: Iterable[Player]) -> None:
    """Their open pages follow the feeds of the classes that they were in when they connected."""
    for player in players:
        if player.user_id:
            connections.rights_changed(player.user_id)


def pupils_also_elsewhere(classroom: Classroom) -> set[int]:
    """The ids of its pupils who are in another class too, whoever teaches that."""
    others = Classroom.objects.exclude(pk=classroom.pk).filter(pupils__classes=classroom)
    return set(others.values_list("pupils", flat=True))
