"""Scoreboards in the admin."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.db.models import Case, QuerySet, Value, When
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from gamehall.admin.log import log_moderation
from gamehall.admin.records import RecordAdmin
from gamehall.games import games
from gamehall.results.models import Result
from gamehall.results.recording import restate


def _first_board() -> Case:
    """The key of the first leaderboard that ranks a result's category, or nothing."""
    boards = (
        When(game=game.label, category__in=board.categories, then=Value(board.key))
        for game in games()
        for board in game.boards()
    )
    return Case(*boards, default=Value(""))


class ResultAdmin(RecordAdmin):
    """A scoreboard. A game registers a proxy of `Result` with a subclass that names its rows."""

    game: str | None = None
    categories: Sequence[str] | None = None

    list_display = ["shown_name", "score", "shown_summary", "player_link", "hidden", "created"]
    list_filter = ["hidden", "created"]
    list_select_related = ["player"]
    search_fields = ["name", "player__name"]
    exclude = ["uid", "name"]
    readonly_fields = ["shown_name"]
    export_fields = [
        *("game", "shown_name", "score", "duration_ms", "summary", "hidden", "created"),
        *("player_id", "player__user__username", "category", "board"),
    ]
    actions = ["export", "hide", "show"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        results: Any = super().get_queryset(request)
        if self.game is not None:
            results = results.filter(game=self.game)
        if self.categories is not None:
            results = results.filter(category__in=self.categories)
        shown: QuerySet[Result] = results.with_shown_name().annotate(board=_first_board())
        return shown

    @admin.display(description=_("Name"), ordering="shown_name")
    def shown_name(self, result: Result) -> str:
        return result.shown_name

    @admin.display(description=_("Summary"), ordering="summary")
    def shown_summary(self, result: Result) -> str:
        return result.shown_summary

    @admin.display(description=_("Board"), ordering="board")
    def board(self, result: Any) -> str:
        return str(result.board)

    @admin.action(description=_("Hide from the boards"), permissions=["moderate"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        count = self._set_hidden(request, queryset, True, "Hidden from the boards")
        self.message_user(request, _("Hidden from the boards: %(count)s.") % {"count": count})

    @admin.action(description=_("Show on the boards"), permissions=["moderate"])
    def show(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        count = self._set_hidden(request, queryset, False, "Shown on the boards")
        self.message_user(request, _("Shown on the boards: %(count)s.") % {"count": count})

    def _set_hidden(
        self, request: HttpRequest, queryset: QuerySet[Result], hidden: bool, message: str
    ) -> int:
        results = list(queryset)
        queryset.update(hidden=hidden)
        restate(result.player_id for result in results)
        log_moderation(request, results, message)
        return len(results)

    def delete_model(self, request: HttpRequest, obj: Result) -> None:
        self.delete_queryset(request, Result.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        player_ids = list(queryset.values_list("player_id", flat=True))
        queryset.delete()
        restate(player_ids)


@admin.register(Result)
class AllResultsAdmin(ResultAdmin):
    list_display = [
        *("shown_name", "game", "board", "score", "shown_summary"),
        *("player_link", "hidden", "created"),
    ]
    list_filter = ["game", "hidden", "created"]
