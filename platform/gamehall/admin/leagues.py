"""The workshop's leagues in the admin."""

from django.contrib import admin

from gamehall.admin.bases import RecordAdmin
from gamehall.workshop.models import League


@admin.register(League)
class LeagueAdmin(RecordAdmin):
    fields = list_display = ("title", "code", "game", "host", "created")
    list_select_related = ["host"]
    search_fields = ["title", "code"]
    export_fields = ["title", "code", "game", "host__name", "created", "host_id"]
