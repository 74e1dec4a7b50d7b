"""Who may play which variant."""

from collections.abc import Iterable

from django.urls import reverse

from chess_app.rules.variants import PAWN_WARS, STANDARD, Variant
from gamehall.access.focus import allowances
from gamehall.identity.models import Player
from gamehall.refusal import Refused

_HOMES = {STANDARD: "chess:lobby", PAWN_WARS: "chess:pawn-wars"}


def home_of(variant: Variant) -> str:
    """The page on which its games are begun."""
    return reverse(_HOMES[variant])


def refuse_bots(players: Iterable[Player], variant: Variant) -> None:
    if not variant.is_standard and any(player.is_bot for player in players):
        raise Refused("forbidden", "Bots play standard chess only.")


def is_set_as_task(variant: Variant, player_id: int) -> bool:
    """For a player whom a focus keeps out of chess as a whole."""
    return not variant.is_standard and allowances.lets_in(player_id, home_of(variant))


def refuse_if_kept_from(variant: Variant, player_id: int) -> None:
    """The variants share challenges and a socket, so a focus on one opens those for all."""
    allowances.require(player_id, home_of(variant))
