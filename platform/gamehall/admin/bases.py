"""Admin classes for what the server writes and staff only look after."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse

from gamehall.results.models import Result
from gamehall.results.recording import restate
from gamehall.web.spreadsheets import csv_download


def log_moderation(request: HttpRequest, objects: Sequence[Model], message: str) -> None:
    """Write an action to the admin's log, once for each object."""
    assert request.user.pk is not None
    LogEntry.objects.log_actions(request.user.pk, objects, CHANGE, message)


class RecordAdmin(admin.ModelAdmin[Any]):
    """Rows can be read, exported and deleted, but not made or edited."""

    export_fields: Sequence[str] = ()
    """The columns of the CSV export, as `values_list` takes them. Never a secret."""
    actions: Any = ["export"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        """For `@admin.action(permissions=["moderate"])`: the model's change permission."""
        return super().has_change_permission(request)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
        rows = queryset.values_list(*self.export_fields).iterator()
        return csv_download(f"{self.opts.model_name}.csv", [self.export_fields, *rows])


class ResultAdmin(RecordAdmin):
    """A scoreboard. A game registers a proxy of `Result` with a subclass that names its rows."""

    game: str | None = None
    categories: Sequence[str] | None = None

    list_display = ["name", "score", "summary", "player", "hidden", "created"]
    list_filter = ["hidden", "created"]
    list_select_related = ["player"]
    search_fields = ["name"]
    exclude = ["uid"]
    export_fields = ["game", "name", "score", "duration_ms", "summary", "hidden", "created"]
    actions = ["export", "hide", "show"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        results: QuerySet[Result] = super().get_queryset(request)
        if self.game is not None:
            results = results.filter(game=self.game)
        if self.categories is not None:
            results = results.filter(category__in=self.categories)
        return results

    @admin.action(description="Hide from the boards", permissions=["moderate"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        self._set_hidden(request, queryset, True, "Hidden from the boards")

    @admin.action(description="Show on the boards", permissions=["moderate"])
    def show(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        self._set_hidden(request, queryset, False, "Shown on the boards")

    def _set_hidden(
        self, request: HttpRequest, queryset: QuerySet[Result], hidden: bool, message: str
    ) -> None:
        results = list(queryset)
        queryset.update(hidden=hidden)
        restate(result.player_id for result in results)
        log_moderation(request, results, message)
        self.message_user(request, f"{message}: {len(results)}.")

    def delete_model(self, request: HttpRequest, obj: Result) -> None:
        self.delete_queryset(request, Result.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        player_ids = list(queryset.values_list("player_id", flat=True))
        queryset.delete()
        restate(player_ids)
