"""Stored rounds and wins. Live rooms are on the hall's own admin pages."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from gamehall.admin.bases import RecordAdmin, ResultAdmin, log_moderation
from maze.boards import WIN_CATEGORIES
from maze.models import Replay, Round, Win

COLUMNS = ["finished", "winner", "venue", "size", "runners", "kills"]


@admin.register(Round)
class RoundAdmin(RecordAdmin):
    list_display = [*COLUMNS, "seconds", "watch"]
    list_filter = ["venue", "won_by_bot", "size", "finished"]
    search_fields = ["winner"]
    fields = [*COLUMNS, "seconds", "watch", "won_by_bot", "winning_player", "drawing"]
    export_fields = [*COLUMNS, "duration_ms"]
    actions = ["export", "delete_replays"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        return super().get_queryset(request).defer("maze")

    @admin.display(description="Replay")
    def watch(self, round_: Round) -> str:
        return format_html('<a href="{}">Watch</a>', round_.get_absolute_url())

    @admin.display(description="Maze")
    def drawing(self, round_: Round) -> str:
        lines = ("".join(("  ", "██", "S ")[kind] for kind in row) for row in round_.maze)
        return format_html("<pre>{}</pre>", "\n".join(lines))

    @admin.action(description="Delete the replays, and keep the rounds", permissions=["moderate"])
    def delete_replays(self, request: HttpRequest, queryset: QuerySet[Round]) -> None:
        deleted, _ = Replay.objects.filter(round__in=queryset).delete()
        log_moderation(request, list(queryset), "Replay deleted")
        self.message_user(request, f"Replays deleted: {deleted}.")


@admin.register(Win)
class WinAdmin(ResultAdmin):
    game = "maze"
    categories = WIN_CATEGORIES
    list_filter = [*ResultAdmin.list_filter, "category"]
