"""The results of all games in one table."""

from django.contrib import admin

from gamehall.admin.bases import ResultAdmin
from gamehall.results.models import Result


@admin.register(Result)
class AllResultsAdmin(ResultAdmin):
    list_display = [
        *("shown_name", "game", "board", "score", "shown_summary"),
        *("player_link", "hidden", "created"),
    ]
    list_filter = ["game", "hidden", "created"]
