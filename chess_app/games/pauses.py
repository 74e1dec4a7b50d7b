"""What becomes of games while a focus keeps a player out. These functions query the database."""

from collections.abc import Collection

import chess
from django.db.models import Q

from chess_app.games import absence
from chess_app.games.admission import is_set_as_task
from chess_app.games.store import LoadedGame
from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from chess_app.rules.match import Match
from gamehall.refusal import Refused, gettext_noop

RENEWED_WITHIN_MS = 4000
"""`pause_games` is called more often than this while it has a reason."""
PAUSED = gettext_noop(
    "Paused for a lesson, until both players are back or the organiser enters a result."
)


def pause_games(player_ids: Collection[int]) -> None:
    """Stockfish and a tournament wait. Any other opponent is let go, with no result or rating.

    A game goes on if its variant is a task of the focus. A writer that comes first needs no retry,
    since this is called again.
    """
    for game in Game.objects.running().filter(Q(white__in=player_ids) | Q(black__in=player_ids)):
        if all(is_set_as_task(game.variant, pk) for pk in game.player_ids if pk in player_ids):
            continue
        loaded = LoadedGame(game).store_timeout()
        if loaded.match.ending:
            continue
        until_ms = loaded.now_ms + RENEWED_WITHIN_MS
        if game.level:
            # The clock stands until the player's next move.
            if loaded.match.deadline_ms is not None:
                loaded.apply(Match.stop_clock)
        elif game.source != Game.Source.TOURNAMENT:
            loaded.apply(lambda match, now_ms: match.break_off(Reason.LESSON, now_ms))
        elif game.is_paused:
            Game.objects.paused().filter(pk=game.pk).update(paused_until_ms=until_ms)
        else:
            loaded.apply(Match.stop_clock, paused_until_ms=until_ms)


def resume_games() -> None:
    """Those whose players have both been at the board since the pause was last renewed."""
    for game in Game.objects.paused():
        if min(game.white_seen_ms, game.black_seen_ms) < (game.paused_until_ms or 0):
            continue
        loaded = LoadedGame(game)
        if all(absence.is_present(game, color, loaded.now_ms) for color in chess.COLORS):
            loaded.apply(Match.start_clock, paused_until_ms=None)


def refuse_if_paused(game: Game) -> None:
    if game.is_paused:
        raise Refused("paused", PAUSED)
