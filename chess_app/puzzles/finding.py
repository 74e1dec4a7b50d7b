"""Where puzzles come from: reviews, and games sent for review. These query the database."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Length
from django.utils import timezone

from chess_app.models import Game, Review
from chess_app.models.game import GameQuerySet
from chess_app.puzzles.models import Puzzle, Scan, Solver
from chess_app.puzzles.rules import find_mistakes
from chess_app.reviews.queue import is_any_waiting, review_of
from chess_app.rules.review import MAX_PLIES
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player
from gamehall.limits import Caller

SCANS_AT_A_TIME = 20
MOST_UNTRIED = 200
RECENT = timedelta(days=30)
"""How old a game, and its player's last visit, may be for a review that nobody asked for."""
PLY_LENGTH = len("e2e4 ")
FEWEST_PLIES = 3
IDLE_WORK = Caller("puzzles")


def note_visit(player: Player) -> None:
    solver, _ = Solver.objects.get_or_create(player=player)
    if timezone.now() - solver.visited > timedelta(days=1):
        Solver.objects.filter(pk=solver.pk).update(visited=timezone.now())


def collect_puzzles(player: Player) -> None:
    """Searches the newest of the player's reviews that have not been searched."""
    reviews = list(_unscanned(player).filter(done=True).order_by("-pk")[:SCANS_AT_A_TIME])
    if not reviews:
        return
    puzzles = {review.pk: _puzzles_in(review, player) for review in reviews}
    with transaction.atomic():
        if not lock_players([player.pk]):
            return
        kept = list(Review.objects.filter(pk__in=puzzles).values_list("pk", flat=True))
        scans = [Scan(player=player, review_id=pk) for pk in kept]
        Scan.objects.bulk_create(scans, ignore_conflicts=True)
        Puzzle.objects.bulk_create([p for pk in kept for p in puzzles[pk]], ignore_conflicts=True)
        untried = player.chess_puzzles.filter(attempts=0).order_by("-review", "-pk")
        Puzzle.objects.filter(
            pk__in=[*untried.values_list("pk", flat=True)[MOST_UNTRIED:]]
        ).delete()


def count_games_to_come(player: Player) -> int:
    """The player's games that are still to be reviewed or searched."""
    return _unreviewed().of(player.pk).count() + _unscanned(player).count()


def review_next_game() -> None:
    """Queues one game if no review is waiting: the newest of the player whose turn it is."""
    if is_any_waiting():
        return
    own = _unreviewed().filter(Q(white=OuterRef("player")) | Q(black=OuterRef("player")))
    solvers = Solver.objects.filter(Exists(own), visited__gt=timezone.now() - RECENT)
    solver = solvers.filter(player__banned=False).order_by("served").first()
    if solver and (game := _unreviewed().of(solver.pk).order_by("pk").last()):
        Solver.objects.filter(pk=solver.pk).update(served=timezone.now())
        review_of(game, IDLE_WORK)


def _unreviewed() -> GameQuerySet:
    games = Game.objects.over().standard()
    games = games.filter(review=None, updated__gt=timezone.now() - RECENT)
    lengths = (FEWEST_PLIES * PLY_LENGTH - 1, MAX_PLIES * PLY_LENGTH)
    return games.alias(length=Length("moves")).filter(length__range=lengths)


def _unscanned(player: Player) -> QuerySet[Review]:
    own = Q(game__in=Game.objects.of(player.pk)) | Q(uploader=player)
    scanned = Scan.objects.filter(player=player).values("review")
    return Review.objects.filter(own).exclude(pk__in=scanned).select_related("game")


def _puzzles_in(review: Review, player: Player) -> list[Puzzle]:
    color = review.color_of(player)
    if color is None:
        return []
    return [
        Puzzle(
            player=player,
            review=review,
            ply=mistake.ply,
            fen=mistake.fen,
            last_move=mistake.last_move,
            played=mistake.played,
            best=mistake.best,
            chances=mistake.chances,
        )
        for mistake in find_mistakes(review.board(), review.assessments(), color)
    ]
