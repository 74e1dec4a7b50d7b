"""What changes an own map. These functions query, raise `Refused`, and take a repeat calmly."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from dogs.models import MapEdition, OwnMap
from dogs.own_maps.content import to_stored
from dogs.own_maps.limits import MAX_MAPS, MAX_PUBLIC_MAPS
from dogs.own_maps.store import drop_unused, newest_editions
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.refusal import Refused


def no_such_map() -> Refused:
    return Refused("notFound", "There is no such map. It may have been deleted.")


@transaction.atomic
def add_maps(author: Player, configs: Sequence[dict[str, Any]]) -> list[str]:
    """All or none, and gives their ids. One that the author has already is not added again."""
    lock_player(author)
    ids = dict(newest_editions().filter(map__author=author).values_list("content", "map"))
    for config in configs:
        if to_stored(config) not in ids:
            own_map = OwnMap.objects.create(author=author)
            ids[_add_edition(own_map, config).content] = own_map.pk
    if author.dogs_maps.count() > MAX_MAPS:
        raise Refused(
            "tooManyMaps", "An account may have %(most)s maps. Delete one first.", most=MAX_MAPS
        )
    return [ids[to_stored(config)] for config in configs]


@transaction.atomic
def save_map(
    own_map: OwnMap, config: dict[str, Any], seen: int, *, by_superuser: bool
) -> MapEdition:
    """Gives the newest edition. It saves nothing unless that was the one numbered `seen`."""
    own_map = _locked(own_map)
    if own_map.is_public and not by_superuser:
        raise Refused("forbidden", "Only a superuser can change a public map. Make a copy.")
    newest = own_map.editions.get(number=own_map.newest)
    if seen != newest.number or newest.content == to_stored(config):
        return newest
    own_map.newest += 1
    own_map.save()
    edition = _add_edition(own_map, config)
    drop_unused(own_map.editions.all())
    return edition


@transaction.atomic
def publish(own_map: OwnMap, seen: int) -> None:
    own_map = _locked(own_map)
    if seen != own_map.newest:
        raise Refused("mapChanged", "This map has been changed meanwhile. Look at it again.")
    if OwnMap.objects.filter(is_public=True).exclude(pk=own_map.pk).count() >= MAX_PUBLIC_MAPS:
        raise Refused("tooManyMaps", "A hall may have %(most)s public maps.", most=MAX_PUBLIC_MAPS)
    OwnMap.objects.filter(pk=own_map.pk).update(is_public=True)


def unpublish(own_map: OwnMap) -> None:
    OwnMap.objects.filter(pk=own_map.pk).update(is_public=False)


@transaction.atomic
def delete_maps(maps: QuerySet[OwnMap]) -> None:
    """An edition that is being played stays until pruning finds it unused."""
    ids = list(maps.select_for_update().values_list("pk", flat=True))
    editions = list(MapEdition.objects.filter(map__in=ids).values_list("pk", flat=True))
    OwnMap.objects.filter(pk__in=ids).delete()
    drop_unused(MapEdition.objects.filter(pk__in=editions))


def _locked(own_map: OwnMap) -> OwnMap:
    if fresh := OwnMap.objects.select_for_update().filter(pk=own_map.pk).first():
        return fresh
    raise no_such_map()


def _add_edition(own_map: OwnMap, config: dict[str, Any]) -> MapEdition:
    return own_map.editions.create(
        id=f"{own_map.pk}-{own_map.newest}",
        number=own_map.newest,
        name=config["maps"][0]["name"],
        content=to_stored(config),
    )
