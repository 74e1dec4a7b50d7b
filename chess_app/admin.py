import base64
from typing import Any

import chess.svg
from django.contrib import admin
from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from chess_app.boards import GAME, WIN
from chess_app.games.scores import delete_with_results, results_of
from chess_app.games.store import break_off
from chess_app.models import Game, Imprint, Score
from chess_app.rules.ends.endings import UNFINISHED, Reason
from gamehall.admin.bases import RecordAdmin, ResultAdmin, link_to_player, log_moderation


@admin.register(Score)
class ScoreAdmin(ResultAdmin):
    game = GAME
    categories = [WIN]


class RunningFilter(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "running"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("1", Game.Outcome.RUNNING.label), ("0", _("Finished"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return {"1": queryset.running(), "0": queryset.over()}.get(self.value() or "")


def _if_white(then: Any, otherwise: Any) -> Case:
    return Case(When(white__isnull=False, then=then), default=otherwise)


@admin.register(Game)
class GameAdmin(RecordAdmin):
    list_display = [
        *("id", "white_link", "black_link", "ending", "move_count"),
        *("score", "practice", "rated", "updated"),
    ]
    list_filter = [RunningFilter, "source", "level", "rated", "practice", "created"]
    list_select_related = ["white__user", "black__user"]
    search_fields = ["white__name", "white__user__username", "black__name", "black__user__username"]
    fields = [
        *("white_link", "black_link", "source", "rated", "practice", "ending", "score"),
        *("created", "updated", "final_board", "notation"),
    ]
    export_fields = [
        *("shown_name", "level", "shown_color", "shown_outcome", "reason", "score", "practice"),
        *("created", "start_fen", "moves", "shown_player_id", "shown_username"),
        *("opponent", "opponent_id", "rated"),
    ]
    actions = ["export", "stop"]
    # Whoever knows a review's address can read it, so the admin does not give it away.
    view_on_site = False

    def for_export(self, queryset: QuerySet[Game]) -> QuerySet[Game]:
        """The export tells a game from White's side, or from the person's against the engine."""
        return queryset.annotate(
            shown_name=Coalesce("white__name", "black__name"),
            shown_player_id=Coalesce("white_id", "black_id"),
            shown_username=_if_white(F("white__user__username"), F("black__user__username")),
            shown_color=_if_white(Value("w"), Value("b")),
            shown_outcome=Case(
                When(reason="", then=Value("")),
                When(winner=F("shown_color"), then=Value("win")),
                When(~Q(winner=""), then=Value("loss")),
                When(reason__in=UNFINISHED, then=Value("unfinished")),
                default=Value("draw"),
            ),
            opponent=_if_white(F("black__name"), None),
            opponent_id=_if_white(F("black_id"), None),
        )

    @admin.display(description=_("White"), ordering="white__name")
    def white_link(self, game: Game) -> str:
        return link_to_player(game.white) or game.name_at(chess.WHITE)

    @admin.display(description=_("Black"), ordering="black__name")
    def black_link(self, game: Game) -> str:
        return link_to_player(game.black) or game.name_at(chess.BLACK)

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
        picture = chess.svg.board(match.board, orientation=game.color == "w", lastmove=last)
        return format_html(
            '<img src="data:image/svg+xml;base64,{}" width="360" alt="{}">',
            base64.b64encode(picture.encode()).decode(),
            game.fen,
        )

    @admin.action(description=_("Stop running games"), permissions=["moderate"])
    def stop(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        games = list(queryset.filter(reason=""))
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
