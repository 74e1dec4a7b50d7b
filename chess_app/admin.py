import base64
from typing import Any

import chess.svg
from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from chess_app.boards import GAME, WIN
from chess_app.games.scores import delete_with_results, results_of
from chess_app.games.store import break_off
from chess_app.models import Game, Imprint, Score
from chess_app.rules.endings import Reason
from gamehall.admin.bases import RecordAdmin, ResultAdmin, log_moderation


@admin.register(Score)
class ScoreAdmin(ResultAdmin):
    game = GAME
    categories = [WIN]


@admin.register(Game)
class GameAdmin(RecordAdmin):
    list_display = [
        *("shown_name", "player_link", "level", "color", "outcome"),
        *("move_count", "score", "practice", "updated"),
    ]
    list_filter = ["outcome", "level", "practice", "created"]
    list_select_related = ["player"]
    search_fields = ["player__name", "player__user__username"]
    fields = [
        *("player_link", "level", "color", "practice", "ending", "score"),
        *("created", "updated", "final_board", "notation"),
    ]
    export_fields = [
        *("shown_name", "level", "color", "outcome", "reason", "score", "practice"),
        *("created", "start_fen", "moves", "player_id", "player__user__username"),
    ]
    actions = ["export", "stop"]
    # Whoever knows a review's address can read it, so the admin does not give it away.
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.annotate(shown_name=F("player__name"))

    @admin.display(description=_("Name"), ordering="shown_name")
    def shown_name(self, game: Game) -> str:
        return game.player.name

    @admin.display(description=_("Moves"))
    def move_count(self, game: Game) -> int:
        return game.move_count

    @admin.display(description=_("Ending"))
    def ending(self, game: Game) -> str:
        return game.shown_ending

    @admin.display(description=_("Moves"))
    def notation(self, game: Game) -> str:
        board = game.as_match().board
        return board.root().variation_san(board.move_stack)

    @admin.display(description=_("Chessboard"))
    def final_board(self, game: Game) -> str:
        match = game.as_match()
        last = match.board.peek() if match.board.move_stack else None
        picture = chess.svg.board(match.board, orientation=match.color, lastmove=last)
        return format_html(
            '<img src="data:image/svg+xml;base64,{}" width="360" alt="{}">',
            base64.b64encode(picture.encode()).decode(),
            game.fen,
        )

    @admin.action(description=_("Stop running games"), permissions=["moderate"])
    def stop(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        games = list(queryset.filter(outcome=Game.Outcome.RUNNING))
        for game in games:
            break_off(game, Reason.STOPPED)
        log_moderation(request, games, "Stopped")
        self.message_user(request, _("Stopped: %(count)s.") % {"count": len(games)})

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The question before deleting names the results too."""
        listed, counts, lacking, protected = super().get_deleted_objects(objs, request)
        for result in results_of(objs).select_related("player"):
            parts = {"name": result.shown_name, "summary": result.shown_summary}
            listed.append(_("Result of %(name)s: %(summary)s") % parts)
        return listed, counts, lacking, protected

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        delete_with_results(Game.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        delete_with_results(queryset)


@admin.register(Imprint)
class ImprintAdmin(admin.ModelAdmin[Imprint]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and not Imprint.objects.exists()
