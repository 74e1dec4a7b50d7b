"""Clears away games that nobody will come back to. Those with a result stay."""

from datetime import timedelta

from django.utils import timezone

from chess_app.games.store import break_off
from chess_app.models import Game
from chess_app.rules.endings import Reason

ABANDONED_AFTER = timedelta(days=7)
UNFINISHED_KEPT_FOR = timedelta(days=30)


def expire_games() -> None:
    now = timezone.now()
    for game in Game.objects.running().filter(updated__lt=now - ABANDONED_AFTER):
        break_off(game, Reason.ABANDONED)
    Game.objects.unfinished().filter(updated__lt=now - UNFINISHED_KEPT_FOR).delete()
