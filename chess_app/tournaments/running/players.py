"""What becomes of a player's entries when they are renamed or deleted."""

from chess_app.tournaments.models import Tournament
from chess_app.tournaments.running.settling import give_final_names
from gamehall.identity.models import Player


def rename_entries(player: Player) -> None:
    """Only a moderator's name shows in a tournament that has ended."""
    player.tournament_entries.update(night_name="")
    if player.name_locked:
        player.tournament_entries.update(final_name="")
        for tournament in Tournament.objects.filter(entries__player=player).exclude(ended=None):
            give_final_names(tournament)


def forget_entries(player: Player) -> None:
    player.tournament_entries.update(night_name="", final_name="")
