"""Gives a guest's history to an account."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from gamehall.games import installed_features
from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, Player
from gamehall.live import rooms
from gamehall.refusal import gettext_noop
from gamehall.results.models import Standing
from gamehall.results.recording import restate

MERGED = gettext_noop("The history is in your account.")


def has_history(player: Player) -> bool:
    return any(rows.exists() for rows, _ in _rows_of(player))


def give_to_account(guest: Player, user_id: int) -> None:
    """Doing it twice is harmless."""
    still_guest = Player.objects.filter(pk=guest.pk, user=None)
    own = Player.objects.filter(user=user_id).first()
    if own is None:
        still_guest.update(user=user_id)
    elif own != guest:
        # Rooms know the guest by an id that is about to go. This waits for their last results.
        async_to_sync(rooms.eject)(guest.pk, reason=MERGED)
        with transaction.atomic():
            lock_players([guest.pk])
            if still_guest.exists():
                _merge(guest, own)


def _merge(guest: Player, into: Player) -> None:
    for feature in installed_features():
        feature.merge_player(guest, into)
    for rows, field in _rows_of(guest):
        for pk in list(rows.values_list("pk", flat=True)):
            # Where only one of the two may have a row, the account's stays.
            with suppress(IntegrityError), transaction.atomic():
                rows.filter(pk=pk).update(**{field: into})
    guest.delete()
    restate([into.pk])


def _rows_of(player: Player) -> Iterator[tuple[QuerySet[Any], str]]:
    """For each foreign key to players, the rows that point to this one, and the field's name."""
    for relation in Player._meta.get_fields(include_hidden=True):
        model: Any = relation.related_model
        if relation.auto_created and model not in (None, LoginSession, Standing):
            field = relation.remote_field.name  # type: ignore[union-attr]
            yield model._base_manager.filter(**{field: player}), field
