"""Snapshots in the database, by the key of their room. These functions query it."""

import logging

import msgspec

from dogs import records
from dogs.live import snapshots
from dogs.models import Snapshot

logger = logging.getLogger(__name__)


def saved_names(kind: str) -> list[str]:
    keys = Snapshot.objects.filter(room__startswith=f"{kind}:", damage="").values_list("room")
    return [key.partition(":")[2] for (key,) in keys]


def load(key: str) -> snapshots.Saved | None:
    row = Snapshot.objects.filter(room=key, damage="").first()
    if row is None:
        return None
    try:
        saved = snapshots.decode(row.content)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        logger.error("The snapshot of %r is damaged, and is kept aside: %s", key, error)
        Snapshot.objects.filter(pk=row.pk).update(damage=str(error))
        return None
    # A dog that retired between this snapshot and a crash has its record, and stays retired.
    retired = records.stored_among([dog.owner.run_uid for dog in saved.dogs])
    saved.dogs = [dog for dog in saved.dogs if dog.owner.run_uid not in retired]
    return saved


def save(key: str, content: str) -> None:
    Snapshot.objects.update_or_create(room=key, damage="", defaults={"content": content})


def discard(key: str) -> None:
    Snapshot.objects.filter(room=key, damage="").delete()
