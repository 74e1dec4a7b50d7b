"""The admin class for rows that the server writes and staff only look after."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import DELETION, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from gamehall.admin.log import log_moderation
from gamehall.admin.search import ContainsInAnyCase
from gamehall.identity.models import Player
from gamehall.personal_data.admin_log import describe_player
from gamehall.web.spreadsheets import spreadsheet_download


def link_to_player(player: Player | None) -> str | None:
    if player is None:
        return None
    url = reverse("admin:gamehall_player_change", args=[player.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url, describe_player(player))


class RecordAdmin(admin.ModelAdmin[Any]):
    """Rows can be read, exported and deleted, but not made or edited."""

    export_fields: Sequence[str] = ()
    """The columns of an export, as `values_list` takes them. Never a secret."""
    actions: Any = ["export"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        """For `@admin.action(permissions=["moderate"])`: the model's change permission."""
        return super().has_change_permission(request)

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        def in_any_case(field: str) -> str:
            has_lookup = not field[0].isalpha() or field.endswith(("exact", "contains", "with"))
            return field if has_lookup else f"{field}__{ContainsInAnyCase.lookup_name}"

        return [in_any_case(field) for field in super().get_search_fields(request)]

    def log_deletions(self, request: HttpRequest, queryset: Any) -> list[LogEntry]:
        return log_moderation(request, queryset, "Deleted", DELETION)

    @admin.display(description=_("Player"), ordering="player")
    def player_link(self, row: Any) -> str | None:
        """A column for a model with a `player`."""
        return link_to_player(row.player)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        if "export" in actions:
            return {"export_xlsx": self.get_action("export_xlsx"), **actions}
        return actions

    @admin.action(description=_("Export as a spreadsheet"), permissions=["view"])
    def export_xlsx(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
        """Offered wherever `export` is."""
        return self._download(queryset, "xlsx")

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
        return self._download(queryset, "csv")

    def _download(self, queryset: QuerySet[Any], extension: str) -> HttpResponse:
        headings = [field.removeprefix("shown_") for field in self.export_fields]
        rows = queryset.values_list(*self.export_fields).iterator()
        return spreadsheet_download(str(self.opts.model_name), extension, [headings, *rows])
