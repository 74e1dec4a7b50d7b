"""A player's finished games."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.games.queries import running_solo_game
from chess_app.models import Game
from chess_app.models.game import GameQuerySet
from chess_app.models.real_game import RealGame
from chess_app.phrases import LEVEL_NAMES
from chess_app.reviews.uploads import uploads_of
from gamehall.identity.players import find_player

GAMES_PER_PAGE = 25


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    best: int = 0


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    own = Game.objects.of(player.pk) if player else Game.objects.none()
    games = own.over().exclude(moves="").with_shown_score()
    listed = games.with_players().prefetch_related("rating_changes").order_by("-pk")
    page = Paginator(listed, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    uploads = Paginator(uploads_of(request.session, player), GAMES_PER_PAGE)
    real = RealGame.objects.played_by(player.pk) if player else RealGame.objects.none()
    real = real.select_related("white", "black", "white_entrant__event", "black_entrant__event")
    real = real.prefetch_related("step__changes").order_by("-created", "-pk")
    real_page = Paginator(real, GAMES_PER_PAGE).get_page(request.GET.get("real"))
    tallies = _tallies(games)
    context = {
        "levels": [(n, name(), tallies.get(n)) for n, name in LEVEL_NAMES.items()],
        "running": running_solo_game(player),
        "live_games": own.live().running().with_players(),
        "uploads": uploads.get_page(request.GET.get("uploads")),
        "page": page,
        "rows": [_row(game, player.pk) for game in page] if player else [],
        "real_page": real_page,
        "real_rows": [_real_row(game, player.pk) for game in real_page] if player else [],
    }
    return render(request, "chess_app/history.html", context)


def _row(game: Game, player_id: int) -> dict[str, Any]:
    color = game.white_id == player_id
    changes = (one for one in game.rating_changes.all() if one.player_id == player_id)
    return {
        "game": game,
        "is_white": color,
        "outcome": Game.Outcome(game.outcome_for(color)),
        "opponent": game.public_name_at(not color),
        "rating_change": next(changes, None),
    }


def _real_row(game: RealGame, player_id: int) -> dict[str, Any]:
    color = game.white_id == player_id
    changes = game.step.changes.all() if game.step else ()
    entrant = game.white_entrant or game.black_entrant
    return {
        "game": game,
        "is_white": color,
        "outcome": game.outcome_for(color),
        "opponent": game.name_at(not color),
        "rating_change": next((one for one in changes if one.player_id == player_id), None),
        "event": entrant and entrant.event,
    }


def _tallies(games: GameQuerySet) -> dict[int | None, Tally]:
    """By the engine's level."""
    tallies: dict[int | None, Tally] = {}
    counted = games.standard().filter(practice=False, level__isnull=False)
    for game in counted.only("level", "white", "reason", "winner"):
        tally = tallies.setdefault(game.level, Tally())
        tally.outcomes[game.outcome] += 1
        tally.best = max(tally.best, game.shown_score or 0)  # type: ignore[attr-defined]
    return tallies
