"""Keys and blocked words in the admin."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from gamehall.admin.bases import RecordAdmin
from gamehall.identity.blocked_words import block_list
from gamehall.identity.models import BlockedWord, Key
from gamehall.personal_data.revoking import revoke_key


@admin.register(Key)
class KeyAdmin(RecordAdmin):
    """Deleting a key revokes it."""

    list_display = ["name", "player_link", "created"]
    fields = ["name", "player_link", "created"]
    list_select_related = ["player"]
    search_fields = ["name", "player__name", "player__user__username"]
    export_fields = ["name", "player_id", "player__user__username", "created"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return not lookup.startswith("digest") and super().lookup_allowed(lookup, value, request)

    def delete_model(self, request: HttpRequest, obj: Key) -> None:
        revoke_key(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Key]) -> None:
        for key in queryset:
            revoke_key(key)


@admin.register(BlockedWord)
class BlockedWordAdmin(admin.ModelAdmin[BlockedWord]):
    """A change holds on this node at once, and on the others within seconds."""

    search_fields = ["word"]

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        block_list.load()

    def delete_model(self, request: HttpRequest, obj: BlockedWord) -> None:
        self.delete_queryset(request, BlockedWord.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[BlockedWord]) -> None:
        queryset.delete()
        block_list.load()
