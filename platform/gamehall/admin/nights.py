"""Game nights in the admin."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from gamehall.admin.bases import RecordAdmin, log_moderation
from gamehall.night.changes.stages import end_night
from gamehall.night.models import Night


@admin.register(Night)
class NightAdmin(RecordAdmin):
    list_display = ["title", "code", "host", "players", "created"]
    list_filter = ["created"]
    list_select_related = ["host"]
    search_fields = ["title", "code"]
    export_fields = ["title", "code", "host__name", "created", "host_id"]
    actions = ["export", "end"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Night]:
        return Night.objects.annotate(players=Count("entrants"))

    @admin.display(description=_("Players"), ordering="players")
    def players(self, night: Any) -> int:
        return int(night.players)

    @admin.action(description=_("End the night"), permissions=["moderate"])
    def end(self, request: HttpRequest, queryset: QuerySet[Night]) -> None:
        nights = list(queryset)
        for night in nights:
            end_night(night)
        log_moderation(request, nights, "Ended")
