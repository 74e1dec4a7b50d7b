from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from django.db.models import Count, Q
from django.urls import URLPattern, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from chess_app.boards import BEST_WIN, GAME
from chess_app.engine.binary import HOW_TO_INSTALL
from chess_app.engine.shared import engines, has_stockfish
from gamehall.database import in_database
from gamehall.database.steps import deleting
from gamehall.env import env, positive, seconds
from gamehall.games import GameConfig
from gamehall.games.class_hooks import Column, RatingKeeper, Roster
from gamehall.periodic import Periodic
from gamehall.results.boards import Board

if TYPE_CHECKING:
    from gamehall.games.tasks import TaskKind
    from gamehall.identity.models import Player
    from gamehall.night.stages import Stage
    from gamehall.sockets import SocketIOConsumer


class ChessConfig(GameConfig):
    default = True
    name = GAME
    verbose_name = title = _("Chess")
    tagline = _("Play a friend or Stockfish, then see where the game turned.")
    url = "/chess/"
    art = "chess_app/card.jpg"
    theme = "mint"
    pruned_with_guests = ("Game", "Challenge")

    def settings(self) -> Mapping[str, Any]:
        cores = os.cpu_count() or 1
        return {
            "STOCKFISH": env.str("STOCKFISH", default=""),
            "CHESS_ENGINES": env("CHESS_ENGINES", cast=positive, default=min(4, cores)),
            "CHESS_DEADLINE_S": env("CHESS_DEADLINE_S", cast=seconds, default=10.0),
            "CHESS_FIRST_MOVE_S": env("CHESS_FIRST_MOVE_S", cast=seconds, default=30.0),
            "CHESS_ABSENCE_S": env("CHESS_ABSENCE_S", cast=seconds, default=60.0),
            "CHESS_GAMES_PER_MINUTE": env.int("CHESS_GAMES_PER_MINUTE", default=1000),
            "CHESS_REVIEWS_PER_MINUTE": env.int("CHESS_REVIEWS_PER_MINUTE", default=600),
        }

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        from chess_app.live.consumer import ChessConsumer
        from chess_app.night.boards import BoardsConsumer

        return {"/chess/socket.io/": ChessConsumer, "/chess/screen/socket.io/": BoardsConsumer}

    def fallback_urls(self) -> Sequence[URLPattern]:
        from chess_app.lichess.urls import fallbacks

        return fallbacks

    def periodic(self) -> Sequence[Periodic]:
        from chess_app.games.absence import SEEN_EVERY_S
        from chess_app.games.replies import make_missed_replies
        from chess_app.games.timeouts import advance_clocks
        from chess_app.lichess import feeds as streams
        from chess_app.live import feeds
        from chess_app.lobby.challenges import expire_challenges
        from chess_app.lobby.presence import attendance
        from chess_app.night.boards import boards_feed
        from chess_app.reviews.worker import LOOK_EVERY_S, empty_queue
        from gamehall.live.uptime import HEARTBEAT_EVERY_S

        # One engine stays clear of reviews, unless it is the only one.
        workers = [Periodic(empty_queue, LOOK_EVERY_S, rests=True)] * max(1, engines().size - 1)
        return [
            Periodic(partial(in_database, advance_clocks), HEARTBEAT_EVERY_S, rests=True),
            Periodic(attendance.renew, SEEN_EVERY_S),
            Periodic(make_missed_replies, every_s=5, rests=True),
            Periodic(partial(in_database, expire_challenges), every_s=60),
            Periodic(feeds.refresh_all, feeds.REFRESH_EVERY_S),
            Periodic(streams.refresh_all, streams.REFRESH_EVERY_S),
            Periodic(boards_feed.refresh_all, every_s=1),
            *workers,
        ]

    async def stop(self) -> None:
        await engines().close()

    def prune(self) -> None:
        from chess_app.games.expiry import expire_games
        from chess_app.lobby.challenges import prune_challenges
        from chess_app.lobby.presence import expire_presence
        from chess_app.reviews.uploads import expire_uploads

        expire_games()
        expire_uploads()
        expire_presence()
        prune_challenges()

    def boards(self) -> Sequence[Board]:
        return [BEST_WIN]

    def stage(self) -> Stage:
        from chess_app.night.stage import ChessStage

        return ChessStage()

    def task_kinds(self) -> Sequence[TaskKind]:
        from chess_app.pawn_wars.tasks import PawnWarTasks

        return [PawnWarTasks()]

    async def playing(self) -> int:
        from chess_app.models import Game

        seats = await in_database(
            Game.objects.active().aggregate, n=Count("white") + Count("black")
        )
        return int(seats["n"])

    def gauges(self) -> Mapping[str, float]:
        pool = engines()
        return {
            "engines_allowed": pool.size,
            "engines_alive": len(pool.pids),
            "engines_replaced": pool.failures,
            "games_waiting_for_an_engine": pool.waiting,
        }

    def problems(self) -> Sequence[str]:
        return [] if has_stockfish() else [gettext(HOW_TO_INSTALL)]

    def resume_url(self, player: Player) -> str:
        from chess_app.games.queries import running_solo_game
        from chess_app.models import Game

        if game := Game.objects.of(player.pk).live().running().last():
            return game.live_url
        return reverse("chess:game") if running_solo_game(player) else ""

    def running_games(self, player_ids: Collection[int]) -> Mapping[int, str]:
        from chess_app.games import hall_time
        from chess_app.models import Game

        theirs = Game.objects.filter(Q(white__in=player_ids) | Q(black__in=player_ids))
        can_wait = [Game.Source.TOURNAMENT, Game.Source.PAWN_WARS]
        games = theirs.running().exclude(source__in=can_wait).filter(stage="")
        return {
            player_id: reverse("chess:game") if game.source == Game.Source.SOLO else game.live_url
            for game in games.live() | games.filter(flag_at_ms__gt=hall_time.now_ms())
            for player_id in game.player_ids
        }

    def pause_games(self, player_ids: Collection[int]) -> None:
        from chess_app.games.pauses import pause_games
        from chess_app.lobby.challenges import withdraw_for_focus

        withdraw_for_focus(player_ids)
        pause_games(player_ids)

    def class_columns(self, player_ids: Sequence[int]) -> Sequence[Column]:
        from chess_app.ratings import ratings_of

        rated = {pupil: str(one) for pupil, one in ratings_of(player_ids).items() if one.pk}
        return [Column(_("Chess rating"), rated)]

    def columns_in_class(self, roster: Roster) -> Sequence[Column]:
        """Every member of the hall sees the ratings."""
        return self.class_columns(roster.player_ids)

    def rating_keeper(self) -> RatingKeeper:
        from chess_app.ratings import earned_ratings, give_first_ratings

        return RatingKeeper(earned_ratings, give_first_ratings)

    def merge_player(self, guest: Player, into: Player) -> None:
        from chess_app.games.players import prepare_merge
        from chess_app.lobby.challenges import withdraw
        from chess_app.models import Challenge

        prepare_merge(guest, into)
        withdraw(Challenge.objects.of(guest.pk).of(into.pk))

    def forget_in_steps(self, player: Player) -> Iterator[None]:
        from chess_app.games.players import games_alone
        from chess_app.reviews.uploads import forget_in_uploads
        from chess_app.studies.forgetting import forget_in_studies

        # These find uploads and chapters by the games, so they come first.
        forget_in_uploads(player)
        forget_in_studies(player)
        yield from deleting(games_alone(player))
        yield from deleting(player.chess_uploads.all())

    def forget_player(self, player: Player) -> None:
        from chess_app.games.players import vacate_seats
        from chess_app.lobby.challenges import withdraw
        from chess_app.models import Challenge
        from chess_app.ratings import forget_ratings
        from chess_app.reviews.uploads import forget_in_uploads

        forget_in_uploads(player)
        vacate_seats(player)
        withdraw(Challenge.objects.of(player.pk))
        forget_ratings(player)

    def export_players(self, players: Sequence[Player]) -> Iterator[Any]:
        from chess_app.reviews.exports import export_players

        return export_players(players)
