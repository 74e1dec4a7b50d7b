"""Clears away what nobody will come back to. Games with a result stay as long as their player."""

from datetime import timedelta

from django.utils import timezone

from chess_app.models import Game, Review
from chess_app.rules.endings import Reason
from chess_app.tables import break_off

ABANDONED_AFTER = timedelta(days=7)
KEPT_FOR = timedelta(days=30)


def expire() -> None:
    now = timezone.now()
    for game in Game.objects.running().filter(updated__lt=now - ABANDONED_AFTER):
        break_off(game, Reason.ABANDONED)
    Game.objects.filter(outcome=Game.Outcome.UNFINISHED, updated__lt=now - KEPT_FOR).delete()
    Review.objects.filter(game=None, created__lt=now - KEPT_FOR).delete()
