"""An event tells namesakes apart, so its games use its names. This queries the database."""

import chess
from django.urls import resolve

from chess_app.models import Game
from gamehall.events.models import Entrant
from gamehall.night.runs import names_in_stage


def names_in_event(game: Game) -> dict[chess.Color, str]:
    """Of those players who have one. A banned player's is withheld."""
    names: dict[int, str] = {}
    if game.stage:
        names = names_in_stage(game.stage)
    elif game.event_url:
        code = resolve(game.event_url).kwargs["code"]
        entrants = Entrant.objects.filter(event__code=code, player__in=game.player_ids)
        names = dict(entrants.filter(player__banned=False).values_list("player", "name"))
    return {c: name for c in chess.COLORS if (name := names.get(game.player_id_at(c) or 0))}
