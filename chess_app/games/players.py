"""What becomes of games when a player is deleted, or two become one. These query the database."""

import chess
from django.db.models import F, Q, QuerySet

from chess_app.games import changes
from chess_app.games.queries import running_solo_game
from chess_app.games.solo import is_in_a_night
from chess_app.games.store import LoadedGame, break_off
from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player


def games_alone(player: Player) -> QuerySet[Game]:
    """Those that no opponent keeps."""
    return Game.objects.of(player.pk).filter(Q(white=None) | Q(black=None) | Q(white=F("black")))


def vacate_seats(player: Player) -> None:
    """Opponents keep their games, and win those that are running. All others are deleted."""
    running = list(Game.objects.of(player.pk).between_people().running())
    lock_players({player.pk, *(one for game in running for one in game.player_ids)})
    games = Game.objects.of(player.pk)
    games_alone(player).delete()
    running = list(games.running())
    # A new revision, so that no writer ends a game for the player who was there before.
    games.filter(white=player).update(white=None, revision=F("revision") + 1)
    games.filter(black=player).update(black=None, revision=F("revision") + 1)
    for game in running:
        _forfeit(game, absent=game.white_id == player.pk)


def prepare_merge(guest: Player, account: Player) -> None:
    """The solo game on this device goes on, unless the other is a night's."""
    here, elsewhere = running_solo_game(guest), running_solo_game(account)
    if here and elsewhere:
        break_off(here if is_in_a_night(elsewhere) else elsewhere, Reason.ABANDONED)
    running = Game.objects.of(guest.pk).running()
    for game in running.of(account.pk):
        break_off(game, Reason.ABORTED)
    for game in running.live():
        changes.game_changed(game.pk)
    running.update(revision=F("revision") + 1)


def _forfeit(game: Game, absent: chess.Color) -> None:
    while running := Game.objects.running().filter(pk=game.pk).first():
        loaded = LoadedGame(running).store_timeout()
        if not loaded.match.ending:
            loaded.apply(lambda match, now_ms: match.forfeit(absent, now_ms))
