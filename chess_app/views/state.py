"""A game as `GET /chess/state` gives it."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from chess_app.games.event_names import names_in_event
from chess_app.games.store import LoadedGame
from chess_app.phrases import level_title
from gamehall.night.runs import find_run


def state_of(loaded: LoadedGame) -> dict[str, Any]:
    game = loaded.game
    return {
        "game": str(game.pk),
        "revision": game.revision,
        "name": names_in_event(game).get(game.color == "w", game.player.name),
        "color": game.color,
        "level": game.level,
        "opponent": level_title(game.level).english if game.level else None,
        "startFen": game.start_fen,
        "moves": game.moves.split(),
        "fen": game.fen,
        "practice": game.practice,
        "contest": loaded.match.contest,
        "clock": _clock(loaded),
        "ending": _ending(loaded),
        "shownEnding": game.shown_ending,
        "score": game.score,
        "review": game.get_absolute_url(),
    }


def _ending(loaded: LoadedGame) -> dict[str, str] | None:
    game = loaded.game
    if not game.outcome:
        return None
    return {"reason": game.reason, "outcome": game.outcome, "text": str(game.ending)}


def _clock(loaded: LoadedGame) -> dict[str, Any] | None:
    match = loaded.match
    color = loaded.game.color == "w"
    if match.seat(color).control:
        return {"leftMs": match.left_ms(color, loaded.now_ms), "running": match.is_ticking(color)}
    if match.contest and not match.ending and (run := find_run(loaded.game.stage)):
        left_ms = (run.ends_at - timezone.now()) // timedelta(milliseconds=1)
        return {"leftMs": max(0, left_ms), "running": True}
    return None
