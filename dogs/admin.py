"""Live sessions and their dogs are on the hall's page of rooms."""

from django.contrib import admin
from django.utils.translation import gettext, gettext_lazy

from dogs import records
from dogs.models import ClosedRoom, Record, Snapshot
from gamehall.admin.bases import RecordAdmin, ResultAdmin


@admin.register(Record)
class DogsRecordAdmin(ResultAdmin):
    game = records.GAME
    list_display = ["name", "score", "play_time", "category", "player", "hidden", "created"]
    list_filter = ["category", "hidden", "created"]
    ordering = ["-score", "duration_ms"]

    @admin.display(description=gettext_lazy("play time"), ordering="duration_ms")
    def play_time(self, record: Record) -> str:
        return gettext("%(seconds).1f s") % {"seconds": record.duration_ms / 1000}


@admin.register(Snapshot)
class SnapshotAdmin(RecordAdmin):
    # Not the content, which holds the hashes of tokens.
    list_display = fields = export_fields = ("room", "saved", "damage")
    list_filter = [("damage", admin.EmptyFieldListFilter)]
    search_fields = ["room"]


@admin.register(ClosedRoom)
class ClosedRoomAdmin(RecordAdmin):
    """Deleting a row lets its room open again."""

    list_display = fields = export_fields = ("code", "until")
    search_fields = ["code"]
