from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from chess_app.tournaments.models import Tournament
from chess_app.tournaments.running.lifetime import delete_tournament
from gamehall.admin.bases import RecordAdmin


@admin.register(Tournament)
class TournamentAdmin(RecordAdmin):
    list_display = ("title", "code", "organiser", "system", "venue", "created", "ended")
    list_filter = ["system", "venue", "created"]
    list_select_related = ["organiser"]
    search_fields = ["title", "code", "organiser__name"]
    fields = (*list_display, "classroom", "time_control", "rated")
    export_fields = ["title", "code", "organiser_id", "system", "venue", "created", "ended"]

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        delete_tournament(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        for tournament in queryset:
            delete_tournament(tournament)
