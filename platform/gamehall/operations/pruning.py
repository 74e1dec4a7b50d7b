"""Deletes what has grown old."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from gamehall.games import features, games
from gamehall.games.boards import periods_of
from gamehall.identity.models import Player
from gamehall.identity.sessions import SessionStore
from gamehall.results.models import Result, Standing
from gamehall.results.ranking import Ranking

FAMOUS_PLACES = 100
GUESTS_AT_A_TIME = 200


def prune() -> None:
    SessionStore.clear_expired()
    today = timezone.localdate()
    current = [key for day in (today, today + timedelta(1)) for key in periods_of(day).values()]
    Standing.objects.exclude(period__in=current).delete()
    _prune_guests()
    for feature in features():
        feature.prune()


def _prune_guests() -> None:
    """Those at the top of an all-time board stay. The others' results stay too, by name."""
    famous = {
        place.player.pk
        for game in games()
        for board in game.boards()
        for place in Ranking(board, "all").places(0, FAMOUS_PLACES)
    }
    cutoff = timezone.now() - timedelta(days=settings.KEEP_GUESTS_DAYS)
    old = Player.objects.filter(user=None, last_seen__lt=cutoff).exclude(pk__in=famous)
    # Short transactions, so that results being written never wait for long.
    while batch := list(old.values_list("pk", flat=True)[:GUESTS_AT_A_TIME]):
        with transaction.atomic():
            Result.objects.filter(player__in=batch, player__banned=True).update(hidden=True)
            Result.objects.filter(player__in=batch).update(player=None, link="")
            Player.objects.filter(pk__in=batch).delete()
