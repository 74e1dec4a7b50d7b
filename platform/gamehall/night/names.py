"""The names that a night shows. No two people in it have the same."""

from collections.abc import Iterable
from itertools import count

from django.utils.translation import gettext

from gamehall.classes.lists.naming import fold
from gamehall.identity.names import MAX_NAME_LENGTH, shorten
from gamehall.night.models import Entrant


def shown_names(entrants: Iterable[Entrant]) -> dict[int, str]:
    """`own_names`, without those of the banned."""
    everyone = list(entrants)
    hidden = {each.pk: gettext("Removed player") for each in everyone if each.is_banned}
    return own_names(everyone) | hidden


def own_names(entrants: Iterable[Entrant]) -> dict[int, str]:
    """By entrant. Give all of a night's, the removed too, so that a removal renames nobody.

    Of two namesakes, the one who joined later gets a number.
    """
    deleted = gettext("Deleted player")
    wanted = {each.pk: each.player and (each.alias or each.player.name) for each in entrants}
    given = {fold(deleted)}
    asked_for = {fold(name) for name in wanted.values() if name}
    names = {}
    for pk, name in sorted(wanted.items()):
        if name and fold(name) in given:
            name = _numbered(name, given | asked_for)
        names[pk] = name or deleted
        given.add(fold(names[pk]))
    return names


def free_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number if one of the others has it."""
    taken = set(map(fold, others))
    return _numbered(name, taken) if fold(name) in taken else name


def _numbered(name: str, taken: set[str]) -> str:
    endings = (f" {number}" for number in count(2))
    choices = (shorten(name, MAX_NAME_LENGTH - len(end)).rstrip() + end for end in endings)
    return next(choice for choice in choices if fold(choice) not in taken)
