"""Live sessions and their dogs are on the hall's page of rooms."""

from django.contrib import admin

from dogs import records
from dogs.models import Record, Snapshot
from gamehall.admin.bases import RecordAdmin, ResultAdmin


@admin.register(Record)
class DogsRecordAdmin(ResultAdmin):
    game = records.GAME
    list_display = ["name", "score", "play_time", "category", "player", "hidden", "created"]
    list_filter = ["category", "hidden", "created"]
    ordering = ["-score", "duration_ms"]

    @admin.display(ordering="duration_ms")
    def play_time(self, record: Record) -> str:
        return f"{record.duration_ms / 1000:.1f} s"


@admin.register(Snapshot)
class SnapshotAdmin(RecordAdmin):
    # Not the content, which holds the hashes of tokens.
    list_display = fields = export_fields = ("room", "saved", "damage")
    list_filter = [("damage", admin.EmptyFieldListFilter)]
    search_fields = ["room"]
