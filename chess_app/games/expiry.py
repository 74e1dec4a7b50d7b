"""Clears away games that nobody will come back to. Those with a result, or of an event, stay."""

from datetime import timedelta

from django.utils import timezone

from chess_app.games.store import break_off
from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from gamehall.database.steps import delete_in_steps

ABANDONED_AFTER = timedelta(days=7)


def expire_games() -> None:
    for game in Game.objects.running().filter(updated__lt=timezone.now() - ABANDONED_AFTER):
        break_off(game, Reason.ABANDONED)
    delete_in_steps(Game.objects.expired())
