"""The queue of reviews: the unfinished `Review` rows. These functions query the database.

Those who ask for reviews take turns, so that one who asks for many delays only their own.
"""

from datetime import timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Count, Max, Min, Q, QuerySet
from django.utils import timezone

from chess_app.games.queries import refuse_help_while_playing
from chess_app.models import Game, Review, new_key
from chess_app.rules.review import Assessment, require_reviewable
from gamehall.identity.locking import lock_players
from gamehall.limits import Caller, Quota
from gamehall.refusal import Refused
from gamehall.waits import coming

MAX_WAITING = 250
MAX_WAITING_FOR_AN_OWNER = 20
WAITING = Quota(capacity=MAX_WAITING, per_owner=MAX_WAITING_FOR_AN_OWNER)
"""Holds for uploads, and apart from them for games that were played here."""
LEASE = timedelta(seconds=10)
CLAIM_ATTEMPTS = 4


@transaction.atomic
def review_of(game: Game, caller: Caller) -> Review:
    """A finished game's review, which is queued the first time that anyone wants it."""
    if not game.variant.is_standard:
        raise Refused("notFound", "Only standard chess is reviewed.")
    require_reviewable(len(game.moves.split()))
    lock_players(game.player_ids)
    if not Game.objects.filter(pk=game.pk).exists():
        raise Refused("notFound", "This game has been deleted.")
    return Review.objects.filter(game=game).first() or enqueue(
        caller, key=game.key, game=game, start_fen=game.start_fen, moves=game.moves
    )


def enqueue(caller: Caller, **columns: Any) -> Review:
    """Adds a review to the first round in which the caller has none."""
    refuse_help_while_playing(caller.player_id)
    owned, alike = Q(owner=caller.owner), Q(game__isnull="game" not in columns)
    queue = Review.objects.filter(done=False).aggregate(
        current_turn=Min("turn", default=0),
        # A loop can make any number of newcomers, so each of them begins a round at the back.
        next_turn=Max("turn", filter=None if caller.is_newcomer else owned, default=-1) + 1,
        own=Count("pk", filter=owned & alike),
        total=Count("pk", filter=alike),
    )
    if not WAITING.has_room(caller, own=queue["own"], total=queue["total"]):
        raise Refused("tooManyRequests", "Too many games are waiting for review. Try again later.")
    turn = max(queue["current_turn"], queue["next_turn"])
    return Review.objects.create(owner=caller.owner, turn=turn, **columns)


def count_ahead(review: Review) -> int:
    earlier, played_here = Q(pk__lt=review.pk), Q(game__isnull=False)
    in_its_round = earlier & played_here if review.game_id else earlier | played_here
    return _waiting().filter(Q(turn__lt=review.turn) | Q(in_its_round, turn=review.turn)).count()


def is_any_waiting() -> bool:
    return _waiting().exists()


def claim() -> Review | None:
    """Takes the lease on the next review that no worker holds."""
    now = timezone.now()
    free = _waiting().exclude(lease_ends__range=coming(LEASE))
    for review in free[:CLAIM_ATTEMPTS]:
        review.lease = new_key()
        if free.filter(pk=review.pk).update(lease=review.lease, lease_ends=now + LEASE):
            return review
    return None


def store(review: Review, assessments: list[Assessment], *, lease: timedelta = LEASE) -> bool:
    """Stores progress and renews the lease. False if the review is no longer this worker's."""
    is_done = len(assessments) > len(review.moves.split())
    return bool(
        Review.objects.filter(pk=review.pk, lease=review.lease).update(
            findings=msgspec.to_builtins(assessments),
            done=is_done,
            owner="" if is_done else review.owner,
            lease_ends=timezone.now() + lease,
        )
    )


def _waiting() -> QuerySet[Review]:
    """In order. Within a round, games that were played here come before uploads."""
    waiting = Review.objects.filter(done=False).alias(uploaded=Q(game=None))
    return waiting.order_by("turn", "uploaded", "pk")
