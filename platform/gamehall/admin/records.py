"""The moderators' log, and the results of all games in one table."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest

from gamehall.admin.bases import RecordAdmin, ResultAdmin
from gamehall.results.models import Result


@admin.register(LogEntry)
class LogAdmin(RecordAdmin):
    list_display = [
        "action_time",
        "user",
        "action_flag",
        "content_type",
        "object_repr",
        "get_change_message",
    ]
    list_filter = ["action_flag", "action_time"]
    list_select_related = ["user", "content_type"]
    search_fields = ["object_repr", "change_message", "user__username"]
    export_fields = [
        "action_time",
        "user__username",
        "object_repr",
        "change_message",
        "content_type__model",
        "object_id",
    ]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Result)
class AllResultsAdmin(ResultAdmin):
    list_display = [
        *("shown_name", "game", "board", "score", "shown_summary"),
        *("player_link", "hidden", "created"),
    ]
    list_filter = ["game", "hidden", "created"]
