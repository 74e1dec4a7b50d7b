"""The games of a tournament that is played in the hall."""

from django.conf import settings
from django.db.models import F

from chess_app.games.scores import results_of
from chess_app.games.starting import insert_games, new_match
from chess_app.games.store import break_off
from chess_app.models import Game, new_short_key
from chess_app.ratings import can_be_rated
from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Reason
from chess_app.rules.match import Match
from chess_app.rules.terms import Terms
from chess_app.tournaments.models import Pairing, Tournament
from chess_app.tournaments.rules.crosstable import Result, forfeit
from gamehall.identity.models import Player
from gamehall.results.recording import delete_results

FIRST_MOVE_S = 90
"""Whoever has not moved by then loses by forfeit. A longer `CHESS_FIRST_MOVE_S` holds here too."""


def open_boards(tournament: Tournament, boards: list[Pairing]) -> None:
    """Under the lock: the boards of a round that begins. In the hall, their games begin too."""
    to_play = {}
    for board in boards:
        if (black := board.black) is None:
            continue
        white = board.white
        # Only a round robin pairs those who have left.
        board.result = forfeit(white_came=white.is_playing, black_came=black.is_playing)
        if board.is_pending and tournament.is_in_hall and white.player and black.player:
            to_play[board] = _plan_game(tournament, white.player, black.player)
    for board, game in zip(to_play, insert_games(to_play.values()), strict=True):
        board.game, board.opened_ms = game, game.black_seen_ms
    Pairing.objects.bulk_update(boards, ["result", "game", "opened_ms"])


def stop_game(board: Pairing) -> None:
    """A running game ends without a result, and is not rated."""
    if board.game:
        break_off(board.game, Reason.STOPPED)


def annul_game(board: Pairing) -> None:
    """Black's win by White's absence is none if Black did not come either."""
    games = Game.objects.filter(pk=board.game_id or 0, reason=Reason.NO_START)
    delete_results(results_of(games))
    games.update(winner="", revision=F("revision") + 1)


def result_of(board: Pairing) -> Result:
    """Pending while its game runs, or if that was stopped for a reason that is no player's."""
    if (game := board.game) is None or (ending := game.ending) is None:
        return Result.PENDING
    if ending.result == "*":
        white, black = (bool(player and not player.banned) for player in (game.white, game.black))
        return forfeit(white_came=white, black_came=black)
    if ending.reason is Reason.NO_START:
        # Black cannot move before White has, so Black only has to be there, or have no opponent.
        is_excused = game.white is None or game.black_seen_ms > board.opened_ms
        black_came = ending.result == "0-1" and is_excused
        return forfeit(white_came=ending.result == "1-0", black_came=black_came)
    return Result(ending.result)


def _plan_game(
    tournament: Tournament, white: Player, black: Player
) -> tuple[Match, dict[str, object]]:
    terms = Terms(
        control=TimeControl.parse(tournament.time_control),
        rated=tournament.rated and can_be_rated(white, black),
    )
    return new_match(white, black, terms, max(FIRST_MOVE_S, settings.CHESS_FIRST_MOVE_S)), {
        "key": new_short_key(),
        "source": Game.Source.TOURNAMENT,
        "white": white,
        "black": black,
        "event_url": tournament.get_absolute_url(),
    }
