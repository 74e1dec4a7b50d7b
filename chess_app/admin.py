import base64

import chess.svg
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from chess_app.apps import WIN, ChessConfig
from chess_app.models import Game, Imprint, Score
from chess_app.rules.endings import Reason
from chess_app.tables import break_off
from gamehall.admin.bases import RecordAdmin, ResultAdmin, log_moderation


@admin.register(Score)
class ScoreAdmin(ResultAdmin):
    game = ChessConfig.name
    categories = [WIN]


@admin.register(Game)
class GameAdmin(RecordAdmin):
    list_display = [
        "name",
        "level",
        "color",
        "outcome",
        "move_count",
        "score",
        "practice",
        "updated",
    ]
    list_filter = ["outcome", "level", "practice", "created"]
    search_fields = ["name"]
    fields = [
        "name",
        "player",
        "level",
        "color",
        "practice",
        "ending",
        "score",
        "created",
        "updated",
        "final_board",
        "notation",
    ]
    export_fields = [
        "name",
        "level",
        "color",
        "outcome",
        "reason",
        "score",
        "practice",
        "created",
        "start_fen",
        "moves",
    ]
    actions = ["export", "stop"]
    # A review's address is its only lock.
    view_on_site = False

    @admin.display(description="Moves")
    def notation(self, game: Game) -> str:
        board = game.as_match().board
        return board.root().variation_san(board.move_stack)

    @admin.display(description="Board")
    def final_board(self, game: Game) -> str:
        match = game.as_match()
        last = match.board.peek() if match.board.move_stack else None
        picture = chess.svg.board(match.board, orientation=match.color, lastmove=last)
        return format_html(
            '<img src="data:image/svg+xml;base64,{}" width="360" alt="{}">',
            base64.b64encode(picture.encode()).decode(),
            game.fen,
        )

    @admin.action(description="Stop running games", permissions=["moderate"])
    def stop(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        games = list(queryset.filter(outcome=Game.Outcome.RUNNING))
        for game in games:
            break_off(game, Reason.STOPPED)
        log_moderation(request, games, "Stopped")
        self.message_user(request, f"Stopped: {len(games)}.")


@admin.register(Imprint)
class ImprintAdmin(admin.ModelAdmin[Imprint]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and not Imprint.objects.exists()
