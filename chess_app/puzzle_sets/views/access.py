"""Who may see a set, change it, and solve it."""

from django.http import HttpRequest

from chess_app.puzzle_sets.models import PuzzleSet
from chess_app.puzzle_sets.tasks import keys_given_to
from gamehall.classes.membership import classes_of, classes_with
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player
from gamehall.refusal import Refused


def no_such_set() -> Refused:
    return Refused("notFound", "You have no such puzzle set.")


def find_set(key: str) -> PuzzleSet:
    if puzzle_set := PuzzleSet.objects.select_related("owner").filter(key=key).first():
        return puzzle_set
    raise no_such_set()


def is_own(request: HttpRequest, puzzle_set: PuzzleSet) -> bool:
    return puzzle_set.owner is not None and puzzle_set.owner == allowed_player(request)


def own_set(request: HttpRequest, key: str) -> PuzzleSet:
    if is_own(request, puzzle_set := find_set(key)):
        return puzzle_set
    raise no_such_set()


def taught_set(request: HttpRequest, key: str) -> PuzzleSet:
    """The reader's own, or one that a class of theirs is set."""
    puzzle_set = find_set(key)
    taught = classes_of(request.user).values_list("pk", flat=True)
    if is_own(request, puzzle_set) or key in keys_given_to(taught):
        return puzzle_set
    raise no_such_set()


def set_to_solve(request: HttpRequest, key: str) -> tuple[PuzzleSet, Player | None]:
    """With the pupil whose results count, or None for a teacher who tries it.

    A pupil's bot is kept out, or it could look at the answers for them.
    """
    player = allowed_player(request)
    classes = classes_with(player).values_list("pk", flat=True)
    if player and not player.is_bot and key in keys_given_to(classes):
        return find_set(key), player
    return taught_set(request, key), None
