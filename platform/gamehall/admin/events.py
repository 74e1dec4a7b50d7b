"""Every kind of event in the admin."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from gamehall.admin.bases import RecordAdmin, RowByRowAdmin, log_moderation
from gamehall.admin.paging import count_of
from gamehall.events.changes.lifetime import delete_event, end_event
from gamehall.events.formats import shown_kinds
from gamehall.events.models import Entrant, Event


@admin.register(*map(apps.get_model, shown_kinds()))
class EventAdmin(RowByRowAdmin, RecordAdmin):
    fields = list_display = ("title", "code", "owner", "players", "created", "ended")
    list_filter = ["created"]
    list_per_page = 50
    list_select_related = ["owner"]
    search_fields = ["title", "code", "owner__name"]
    export_fields = ["title", "code", "owner__name", "owner_id", "created", "ended"]
    actions = ["export", "end"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        events: QuerySet[Event] = super().get_queryset(request)
        return events.annotate(players=count_of(Entrant.objects.all(), "event"))

    @admin.display(description=_("Players"), ordering="players")
    def players(self, event: Any) -> int:
        return int(event.players)

    @admin.action(description=_("End now"), permissions=["moderate"])
    def end(self, request: HttpRequest, queryset: QuerySet[Event]) -> None:
        events = list(queryset.filter(ended=None))
        for event in events:
            end_event(event)
        log_moderation(request, events, "Ended")

    def delete_model(self, request: HttpRequest, obj: Event) -> None:
        delete_event(obj)
