"""The towns of the playing page and the watching page. These functions query the database."""

import json
from typing import Any

from asgiref.sync import async_to_sync
from django.http import HttpRequest

from dogs.live.commands import ReadMapId
from dogs.live.kinds import HuntRoom
from dogs.options import current_options
from dogs.own_maps import store
from dogs.own_maps.ids import map_of
from gamehall.identity.players import find_player
from gamehall.live import rooms
from gamehall.refusal import Refused


def page_maps(request: HttpRequest) -> list[Any]:
    """The config file's, those that the visitor may choose, and the one in the address."""
    editions = {each.pk: each for each in store.offered_to(find_player(request))}
    if linked := store.find_edition(request.GET.get("map", "")):
        editions.setdefault(linked.pk, linked)
    return [
        *(json.loads(town.public_json) for town in current_options().towns.values()),
        *(
            json.loads(store.town_in(each).public_json) | {"needsRoom": not store.is_public(each)}
            for each in editions.values()
        ),
    ]


def edition_address(request: HttpRequest) -> str | None:
    """Where an address leads that names an own map, or an edition that is gone.

    That is the edition on which its hunt is running, or else the newest.
    """
    asked, night = request.GET.get("map", ""), request.GET.get("night", "")
    if not (map_id := map_of(asked)) or asked in current_options().towns:
        return None
    found = _map_of_hunt(night) if night.isascii() and night.isalnum() else None
    if found is None:
        edition = store.find_edition(asked) or store.find_edition(map_id)
        found = edition.pk if edition else asked
    query = request.GET.copy()
    query["map"] = found
    return None if found == asked else f"{request.path}?{query.urlencode()}"


def _map_of_hunt(key: str) -> str | None:
    try:
        map_id: str = async_to_sync(rooms.ask)(HuntRoom.key(key), ReadMapId())
    except Refused:
        return None
    return map_id
