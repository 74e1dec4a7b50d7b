"""The players' ratings. These functions query the database."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence

import chess
from django.db.models import Model, Q, QuerySet

from chess_app.models import Game, Rating, RatingChange
from chess_app.models.rating import RatingLock, RatingStep
from chess_app.rules.ratings.careers import Career
from chess_app.rules.ratings.glicko import Strength
from gamehall.database.prepared import PreparedQuery
from gamehall.identity.models import Player
from gamehall.refusal import Refused

SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
STEPS_AT_ONCE = 500

_RATING = PreparedQuery(lambda player_id: Rating.objects.filter(player=player_id))


def rating_of(player: Player) -> Rating:
    """An unsaved one for a player who has none. No query after `select_related`."""
    is_read = Rating.player.field.remote_field.is_cached(player)
    rating = getattr(player, "chess_rating", None) if is_read else _RATING.first(player.pk)
    return rating or Rating(player_id=player.pk)


def ratings_of(player_ids: Iterable[int]) -> dict[int, Rating]:
    """`rating_of` for many, in one query."""
    fresh = {player_id: Rating(player_id=player_id) for player_id in player_ids}
    return fresh | {one.player_id: one for one in Rating.objects.filter(player__in=fresh)}


def ranking(*, bots: bool) -> QuerySet[Rating]:
    """Best first. People and bots never meet in a rated game, so each have their own."""
    ratings = Rating.objects.filter(player__is_bot=bots, player__banned=False)
    return ratings.select_related("player").order_by("-value", "pk")


def can_be_rated(*players: Player) -> bool:
    return all(player.user_id for player in players) and len({p.is_bot for p in players}) == 1


def require_ratable(*players: Player) -> None:
    if not all(player.user_id for player in players):
        raise Refused("notRatable", "A rated game needs an account on both sides.")
    if not can_be_rated(*players):
        raise Refused("notRatable", "People are rated against people, and bots against bots.")


def rate(game: Game) -> None:
    """For the transaction that ends the game, which holds both players' rows."""
    is_played = game.ply_count >= 2 and game.outcome_for(chess.WHITE) in SCORES
    if not (game.rated and is_played and game.white_id and game.black_id):
        return
    add_game(game.white_id, game.black_id, SCORES[game.outcome_for(chess.WHITE)], game)


def add_game(white: int, black: int, score: float | None, game: Game | None = None) -> RatingStep:
    """For a transaction that holds both players' rows. Without a `score` it only keeps a place."""
    _lock()
    step = RatingStep(white=white, black=black, score=score)
    _take([step])
    RatingChange.objects.bulk_create(_changes(step, step.after(), game))
    return step


def give_first_ratings(listed: Mapping[int, int]) -> None:
    """By player id, for a transaction that holds their rows. An earned rating stays.

    The step is kept even then, and counts if a correction takes the earlier games away.
    """
    _lock()
    _take([RatingStep(white=player_id, listed=rating) for player_id, rating in listed.items()])


def earned_ratings(player_ids: Collection[int]) -> set[int]:
    earned = Rating.objects.filter(player__in=player_ids, games__gt=0)
    return set(earned.values_list("player", flat=True))


def correct(step_id: int, score: float | None) -> None:
    """Makes all ratings what they would be, had this been the game's score from the start.

    For a transaction that holds its two players' rows. Only they get new rows or lose some: a new
    row for anyone else would wait for that player's lock, whose holder may be waiting for ours.
    """
    _lock()
    first = RatingStep.objects.get(pk=step_id)
    first.score = score
    first.save(update_fields=["score"])
    careers = first.after()
    first.changes.all().delete()
    RatingChange.objects.bulk_create(_changes(first, careers))
    last_id = step_id
    while steps := list(RatingStep.objects.filter(pk__gt=last_id).order_by("pk")[:STEPS_AT_ONCE]):
        _replay(steps, careers)
        last_id = steps[-1].pk
    _store(careers)


def forget_ratings(player: Player) -> None:
    """Leaves of their steps only numbers that lead to nobody."""
    steps = RatingStep.objects
    if not steps.filter(Q(white=player.pk) | Q(black=player.pk)).exists():
        return
    _lock()
    if not steps.filter(Q(white=player.pk, listed=None) | Q(black=player.pk)).exists():
        steps.filter(white=player.pk).delete()
    nobody = -1 - secrets.randbits(62)
    steps.filter(white=player.pk).update(white=nobody)
    steps.filter(black=player.pk).update(black=nobody)


def _lock() -> None:
    """After the players' rows, and until the transaction ends."""
    RatingLock.objects.select_for_update().get_or_create(pk=1)


def _take(steps: list[RatingStep]) -> None:
    """Stores new steps, of which no two share a player, and the ratings after them."""
    ratings = Rating.objects.filter(player__in=[pk for step in steps for pk in step.player_ids])
    now = {rating.player_id: rating.career for rating in ratings}
    for step in steps:
        step.stored_before = [now.get(player_id) for player_id in step.player_ids]
    RatingStep.objects.bulk_create(steps)
    _store({pk: career for step in steps for pk, career in step.after().items()})


def _replay(steps: list[RatingStep], careers: dict[int, Career | None]) -> None:
    """Works out again the steps of those in `careers`, and adds the opponents whom that reaches."""
    reached: list[RatingStep] = []
    shown: dict[tuple[int | None, int], tuple[int, int]] = {}
    for step in steps:
        if not careers.keys().isdisjoint(step.player_ids):
            step.stored_before = [careers.get(pk, was) for pk, was in step.before.items()]
            after = step.after()
            is_played = step.score is not None
            careers |= {pk: career for pk, career in after.items() if is_played or pk in careers}
            reached.append(step)
            shown |= {(step.pk, pk): pair for pk, pair in _shown(step, after).items()}
    moved = []
    for change in RatingChange.objects.filter(step__in=reached):
        if (pair := shown[change.step_id, change.player_id]) != (change.before, change.after):
            change.before, change.after = pair
            moved.append(change)
    _upsert(reached, "id", ["stored_before"])
    _upsert(moved, "id", ["before", "after"])


def _shown(step: RatingStep, after: Mapping[int, Career | None]) -> dict[int, tuple[int, int]]:
    """Each remaining player's rating before and after a game."""
    return {
        pk: (round((was or Strength()).rating), round(career.rating))
        for pk, was in step.before.items()
        if step.score is not None and pk > 0 and (career := after[pk])
    }


def _changes(
    step: RatingStep, after: Mapping[int, Career | None], game: Game | None = None
) -> list[RatingChange]:
    return [
        RatingChange(player_id=pk, game=game, step=step, before=a, after=b, created=step.created)
        for pk, (a, b) in _shown(step, after).items()
    ]


def _store(careers: Mapping[int, Career | None]) -> None:
    Rating.objects.filter(player__in=[pk for pk, career in careers.items() if not career]).delete()
    rows = [Rating.of_career(pk, career) for pk, career in careers.items() if career and pk > 0]
    _upsert(rows, "player", ["value", "deviation", "volatility", "games", "updated"])


def _upsert(rows: Sequence[Model], key: str, fields: list[str]) -> None:
    """`bulk_update` would take far longer to build its statement."""
    if rows:
        type(rows[0])._default_manager.bulk_create(
            rows, update_conflicts=True, unique_fields=[key], update_fields=fields
        )
