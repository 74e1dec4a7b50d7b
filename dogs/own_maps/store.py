"""Finds own maps and their editions. These functions query the database."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from dogs.models import MapEdition, OwnMap, Snapshot
from dogs.own_maps.content import from_stored, town_of
from dogs.own_maps.ids import is_edition, map_of
from dogs.rules.town import Town
from dogs.wire import MapSummary
from gamehall.identity.models import Player

KEPT_AFTER_USE = timedelta(minutes=10)
MARK_USE_EVERY_MS = 60_000
_PUBLIC = Q(map__is_public=True, map__author__banned=False)


class PublicList:
    """Each node keeps it in memory, so that the API lists its maps without the database."""

    def __init__(self) -> None:
        self.maps: list[MapSummary] = []

    def load(self) -> None:
        self.maps = [MapSummary(*row) for row in public_editions().values_list("pk", "name")]


public_list = PublicList()


def newest_editions() -> QuerySet[MapEdition]:
    """One for each map, by name."""
    editions = MapEdition.objects.filter(number=F("map__newest"))
    return editions.select_related("map__author").order_by("name", "pk")


def public_editions() -> QuerySet[MapEdition]:
    return newest_editions().filter(_PUBLIC)


def offered_to(player: Player | None) -> QuerySet[MapEdition]:
    """The newest editions of the public maps and of their own."""
    if player is None or player.user_id is None:
        return public_editions()
    return newest_editions().filter(_PUBLIC | Q(map__author=player))


def find_edition(some_id: str) -> MapEdition | None:
    """That edition, or for a map's id the newest."""
    if map_of(some_id) is None:
        return None
    if is_edition(some_id):
        return MapEdition.objects.select_related("map__author").filter(pk=some_id).first()
    return newest_editions().filter(map=some_id).first()


def name_of(some_id: str) -> str | None:
    """Also of a deleted map, while it is played."""
    if map_of(some_id) is None:
        return None
    editions = MapEdition.objects.filter(pk__startswith=some_id).order_by("number")
    return editions.values_list("name", flat=True).last()


def takes_new_games(edition: MapEdition) -> bool:
    return edition.map is not None and not edition.map.author.banned


def is_public(edition: MapEdition) -> bool:
    """Whether it may begin a public session, whose runs are records."""
    own_map = edition.map
    is_newest = own_map is not None and own_map.is_public and own_map.newest == edition.number
    return is_newest and takes_new_games(edition)


def town_in(edition: MapEdition) -> Town:
    return town_of(from_stored(edition.content), edition.pk)


def find_town(edition_id: str) -> Town | None:
    edition = find_edition(edition_id) if is_edition(edition_id) else None
    return town_in(edition) if edition else None


def config_file(edition: MapEdition) -> dict[str, Any]:
    """A map that was imported keeps the id from its file. One that was drawn has the hall's."""
    config = from_stored(edition.content)
    return config | {"maps": [{"id": map_of(edition.pk)} | config["maps"][0]]}


def mark_used(edition_id: str) -> bool:
    """Whether it exists."""
    return bool(MapEdition.objects.filter(pk=edition_id).update(used=timezone.now()))


def drop_unused(editions: QuerySet[MapEdition]) -> None:
    """Deletes those of replaced and deleted maps that no room or snapshot needs."""
    newest = OwnMap.objects.filter(pk=OuterRef("map"), newest=OuterRef("number"))
    idle = editions.exclude(Exists(newest)).exclude(used__gt=timezone.now() - KEPT_AFTER_USE)
    for edition_id in list(idle.values_list("pk", flat=True)):
        if not Snapshot.objects.filter(content__contains=f'"map_id":"{edition_id}"').exists():
            idle.filter(pk=edition_id).delete()
