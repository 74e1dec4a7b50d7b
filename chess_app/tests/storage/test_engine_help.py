from datetime import timedelta

import pytest
from django.utils import timezone

from chess_app.games.engine_help import record_help
from chess_app.models import Game
from chess_app.night.seats import take_seat
from gamehall.identity.models import Player
from gamehall.night.stages import StageRun
from gamehall.refusal import Refused


def test_a_nights_game_cannot_become_practice_for_the_best_moves(db):
    ada = Player.objects.create(name="Ada")
    ends_at = timezone.now() + timedelta(minutes=5)
    take_seat(StageRun("KEY", {"level": 2, "minutes": 5}, (ada.pk,), 1, ends_at), ada)
    with pytest.raises(Refused, match="your game in the night"):
        record_help(ada, agrees_to_practice=True)
    assert not Game.objects.get().practice
