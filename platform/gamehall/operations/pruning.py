"""Deletes what has grown old."""

from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from gamehall.database.steps import delete_in_steps, run_steps
from gamehall.games import installed_features, installed_games
from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, OneTimeCode, Player
from gamehall.operations.backups.uploads import prune_uploads
from gamehall.results.models import Result, Standing
from gamehall.results.ranking import Ranking
from gamehall.results.recording import current_periods

FAMOUS_PLACES = 100
RENEW_AHEAD = timedelta(days=7)


def prune() -> None:
    _keep_sessions_of_kept_guests()
    delete_in_steps(LoginSession.objects.filter(expire_date__lt=timezone.now()))
    delete_in_steps(OneTimeCode.objects.filter(expires__lt=timezone.now()))
    delete_in_steps(Standing.objects.exclude(period__in=current_periods()))
    _prune_guests()
    prune_uploads()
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
    run_steps(map(partial(_delete_guest, prunable), list(prunable.values_list("pk", flat=True))))


def _delete_guest(prunable: QuerySet[Player], pk: int) -> None:
    """Reads them again under their lock, since they may have come back meanwhile."""
    if guest := prunable.filter(pk__in=lock_players([pk])).first():
        hiding = {"hidden": True} if guest.banned else {}
        guest.result_set.update(player=None, link="", **hiding)
        guest.delete()
