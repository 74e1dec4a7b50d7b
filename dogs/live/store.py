"""Snapshots in the database, by the key of their room. These functions query it."""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec
from django.utils import timezone

from dogs import records
from dogs.live import snapshots
from dogs.models import Snapshot
from dogs.wire import Record
from gamehall.identity.models import Player
from gamehall.limits import Caller

logger = logging.getLogger(__name__)

Saved = TypeVar("Saved")


def saved_names(kind: str) -> list[str]:
    keys = Snapshot.objects.filter(room__startswith=f"{kind}:", damage="").values_list("room")
    return [key.partition(":")[2] for (key,) in keys]


def read(key: str, decode: Callable[[str], Saved]) -> Saved | None:
    """None if the room has no snapshot, or a damaged one."""
    row = Snapshot.objects.filter(room=key, damage="").first()
    if row is None:
        return None
    try:
        return decode(row.content)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        logger.error("The snapshot of %r is damaged, and is kept aside: %s", key, error)
        Snapshot.objects.filter(pk=row.pk).update(damage=str(error))
        return None


def load(key: str) -> snapshots.Saved | None:
    saved = read(key, snapshots.decode)
    if saved is None:
        return None
    # A dog that retired between this snapshot and a crash has its record, and stays retired.
    retired = records.stored_among([dog.owner.run_uid for dog in saved.dogs])
    saved.dogs = [dog for dog in saved.dogs if dog.owner.run_uid not in retired]
    return saved


def player_names(saved: snapshots.Saved) -> dict[int, str]:
    """`names_of`, by dog id."""
    names = names_of([dog.owner for dog in saved.dogs])
    return {d.id: names[d.owner.token_hash] for d in saved.dogs if d.owner.token_hash in names}


def names_of(owners: Sequence[snapshots.Owner]) -> dict[str, str]:
    """By token hash, but for players who were banned or deleted, and keys that were revoked."""
    ids = [owner.player_id for owner in owners if owner.player_id]
    players = Player.objects.filter(pk__in=ids, banned=False).prefetch_related("keys").in_bulk()
    names = {}
    for owner in owners:
        if player := players.get(owner.player_id):
            key_ids = [None, *(key.pk for key in player.keys.all())]
            ways_in = [Caller("", player.pk, key_id).owner for key_id in key_ids]
            if not owner.brought_by or owner.brought_by in ways_in:
                names[owner.token_hash] = player.name
    return names


def retire_all(key: str, category: str, map_id: str = "?", code: str = "") -> None:
    """Give the dogs of a room that cannot open again their records, and drop its snapshot."""
    if saved := load(key):
        runs = [
            records.Run(
                dog.owner.run_uid,
                dog.owner.player_id,
                Record(dog.name, dog.score, (saved.now_ms - dog.joined_ms) / 1000),
                dash=dog.ends_ms is not None,
                ending="closed",
            )
            for dog in saved.dogs
        ]
        records.store_runs(runs, records.Place(category, saved.map_id or map_id, map_id, code))
        discard(key)


def save(key: str, content: str) -> None:
    # One statement, where `update_or_create` takes four. Only the room's owner writes its row.
    row = Snapshot.objects.filter(room=key, damage="")
    if not row.update(content=content, saved=timezone.now()):
        Snapshot.objects.create(room=key, content=content)


def discard(key: str) -> None:
    Snapshot.objects.filter(room=key, damage="").delete()


def forget(player_id: int) -> None:
    """For snapshots that no open room will save again, such as damaged ones."""
    rows = Snapshot.objects.filter(content__contains=f'"player_id":{player_id}')
    for row in rows.select_for_update():
        row.content = snapshots.without_name_of(row.content, player_id)
        row.save(update_fields=["content"])
