"""What a teacher does to a pupil."""

from gamehall.classes.lists.naming import fold
from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.players import choose_name
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.renaming import rename_player
from gamehall.refusal import Refused


def rename_pupil(pupil: Pupil, typed: str) -> None:
    name = choose_name(typed)
    for classroom in pupil.classes.all():
        _refuse_namesake(pupil, classroom, name)
    rename_player(pupil.player, name, by_moderator=True)


def set_suspended(pupil: Pupil, suspended: bool) -> None:
    """A suspension is a ban from the hall. A teacher cannot lift a moderator's."""
    if pupil.player.banned and not pupil.player.suspended:
        raise Refused("forbidden", "A moderator has banned this pupil. Only they can lift that.")
    set_banned(pupil.player, suspended, by_teacher=True)


def _refuse_namesake(pupil: Pupil, classroom: Classroom, name: str) -> None:
    others = classroom.players().exclude(pk=pupil.pk).values_list("name", flat=True)
    if fold(name) in map(fold, others):
        raise Refused("nameTaken", "That class already has a pupil called %(name)s.", name=name)
