"""Deletes what has grown old."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from gamehall.games import installed_features, installed_games
from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, Player
from gamehall.identity.sessions import SessionStore
from gamehall.results.boards import periods_of
from gamehall.results.models import Result, Standing
from gamehall.results.ranking import Ranking

FAMOUS_PLACES = 100
GUESTS_AT_A_TIME = 200
RENEW_AHEAD = timedelta(days=7)


def prune() -> None:
    _keep_sessions_of_kept_guests()
    SessionStore.clear_expired()
    today = timezone.localdate()
    current = [each for day in (today, today + timedelta(1)) for each in periods_of(day).values()]
    Standing.objects.exclude(period__in=current).delete()
    _prune_guests()
    for feature in installed_features():
        feature.prune()


def _has_something_to_keep() -> Q:
    """Whether a row points to the player, of a model that nobody has said may be pruned."""
    prunable = {LoginSession, Result, Standing}
    prunable |= {
        each.get_model(name) for each in installed_features() for name in each.pruned_with_guests
    }
    found = Q()
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.related_model not in prunable:
            rows = relation.field.model._base_manager
            found |= Q(Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    return found


def _keep_sessions_of_kept_guests() -> None:
    """A guest's session is their only way back to what is kept for them."""
    kept = Player.objects.filter(_has_something_to_keep(), user=None)
    # An account's login would be renewed too, unless it is a short one, which ends by itself.
    sessions = LoginSession.objects.filter(Q(user=None) | Q(login_began__isnull=False))
    soon = timezone.now() + RENEW_AHEAD
    sessions.filter(player__in=kept, expire_date__lt=soon).update(expire_date=soon + RENEW_AHEAD)


def _prune_guests() -> None:
    """Those at the top of an all-time board stay. The others' results stay too, by name."""
    famous = {
        place.player.pk
        for game in installed_games()
        for board in game.boards()
        for place in Ranking(board, "all").places(0, FAMOUS_PLACES)
    }
    cutoff = timezone.now() - timedelta(days=settings.KEEP_GUESTS_DAYS)
    idle = Player.objects.filter(user=None, last_seen__lt=cutoff).exclude(pk__in=famous)
    prunable = idle.exclude(_has_something_to_keep()).order_by("pk")
    # Short transactions, so that results being written never wait for long.
    while batch := list(prunable.values_list("pk", flat=True)[:GUESTS_AT_A_TIME]):
        _delete_guests(prunable, batch)


@transaction.atomic
def _delete_guests(prunable: QuerySet[Player], batch: list[int]) -> None:
    """Reads them again under their locks, since one may have come back meanwhile."""
    ids = list(prunable.filter(pk__in=lock_players(batch)).values_list("pk", flat=True))
    Result.objects.filter(player__in=ids, player__banned=True).update(hidden=True)
    Result.objects.filter(player__in=ids).update(player=None, link="")
    Player.objects.filter(pk__in=ids).delete()
