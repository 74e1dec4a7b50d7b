"""Finds own maps and their editions. These functions query the database."""

from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from dogs.models import MapEdition, OwnMap, Snapshot
from dogs.own_maps.ids import is_edition, map_of
from gamehall.identity.models import Player

KEPT_AFTER_USE = timedelta(minutes=10)
MARK_USE_EVERY_MS = 60_000


def newest_editions() -> QuerySet[MapEdition]:
    """One for each map, by name."""
    return MapEdition.objects.filter(number=F("map__newest")).order_by("name", "pk")


def public_editions() -> QuerySet[MapEdition]:
    return newest_editions().filter(map__is_public=True)


def offered_to(player: Player | None) -> QuerySet[MapEdition]:
    """The newest editions of the public maps and of their own."""
    if player is None or player.user_id is None:
        return public_editions()
    return newest_editions().filter(Q(map__is_public=True) | Q(map__author=player))


def find_edition(some_id: str) -> MapEdition | None:
    """That edition, or for a map's id the newest."""
    if map_of(some_id) is None:
        return None
    if is_edition(some_id):
        return MapEdition.objects.select_related("map").filter(pk=some_id).first()
    return newest_editions().select_related("map").filter(map=some_id).first()


def name_of(map_id: str) -> str | None:
    return newest_editions().filter(map=map_of(map_id)).values_list("name", flat=True).first()


def mark_used(edition_id: str) -> None:
    MapEdition.objects.filter(pk=edition_id).update(used=timezone.now())


def drop_unused(editions: QuerySet[MapEdition]) -> None:
    """Deletes those of replaced and deleted maps that no room or snapshot needs."""
    newest = OwnMap.objects.filter(pk=OuterRef("map"), newest=OuterRef("number"))
    idle = editions.exclude(Exists(newest)).exclude(used__gt=timezone.now() - KEPT_AFTER_USE)
    for edition_id in list(idle.values_list("pk", flat=True)):
        if not Snapshot.objects.filter(content__contains=f'"map_id":"{edition_id}"').exists():
            idle.filter(pk=edition_id).delete()
