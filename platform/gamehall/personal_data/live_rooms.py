"""Carries a change of a player into the rooms of every node."""

import logging
from collections.abc import Awaitable, Callable
from typing import ParamSpec

from asgiref.sync import async_to_sync
from django.db import transaction

from gamehall.access.revocation import connections
from gamehall.live import rooms
from gamehall.refusal import Unavailable

P = ParamSpec("P")

logger = logging.getLogger(__name__)


def tell_rooms(method: Callable[P, Awaitable[None]], *args: P.args, **kwargs: P.kwargs) -> None:
    """After the commit, so that a player who comes straight back meets the change at the door."""

    def tell() -> None:
        try:
            async_to_sync(method)(*args, **kwargs)
        except Unavailable:
            logger.warning("The other nodes are out of reach, so rooms missed a change of a player")

    transaction.on_commit(tell)


def put_out(player_id: int, reason: str) -> None:
    """Of every room, and then off every socket that their change has revoked.

    `reason` is the sentence that they are told, as `check_ticket` would give it.
    """
    tell_rooms(rooms.eject, player_id, reason=reason)
    connections.player_changed(player_id)
