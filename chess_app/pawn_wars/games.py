"""A player's pawn wars against the computer. These functions query the database."""

from django.db import transaction

from chess_app.games.starting import create_game
from chess_app.models import Game
from chess_app.models.game import GameQuerySet
from chess_app.rules.levels import Level
from chess_app.rules.terms import Terms
from chess_app.rules.variants import PAWN_WARS
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player


def against_computer(player: Player) -> GameQuerySet:
    return Game.objects.filter(white=player, source=Game.Source.PAWN_WARS)


@transaction.atomic
def start_or_resume(player: Player, level: Level) -> Game:
    """A player has White, and one game running at each level, so no tap can lose a game."""
    lock_player(player)
    running = against_computer(player).running().filter(level=level.number).first()
    terms = Terms(start_fen=PAWN_WARS.start_fen)
    return running or create_game(player, level, terms, source=Game.Source.PAWN_WARS)


def levels_beaten(player: Player) -> set[int | None]:
    return set(against_computer(player).filter(winner="w").values_list("level", flat=True))
