"""Who gets in, and under what name: keys, blocked words and the browsers that the hall knows."""

from typing import Any

from django.contrib import admin
from django.db.models import Case, F, QuerySet, When
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from gamehall.admin.bases import RecordAdmin, RowByRowAdmin, link_to_player
from gamehall.identity.blocked_words import block_list
from gamehall.identity.models import BlockedWord, Key, LoginSession
from gamehall.personal_data.revoking import revoke_key


class CredentialAdmin(RecordAdmin):
    """For a table that holds secrets."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any filter on a row's own fields, which would spell a key letter by letter.
        is_secret = lookup.startswith(("digest", "session_key", "session_data"))
        return not is_secret and super().lookup_allowed(lookup, value, request)


@admin.register(Key)
class KeyAdmin(RowByRowAdmin, CredentialAdmin):
    """Deleting a key revokes it."""

    list_display = ["name", "player_link", "created"]
    fields = ["name", "player_link", "created"]
    list_select_related = ["player"]
    search_fields = ["name", "player__name", "player__user__username"]
    export_fields = ["name", "player_id", "player__user__username", "created"]

    def delete_model(self, request: HttpRequest, obj: Key) -> None:
        revoke_key(obj)


@admin.register(BlockedWord)
class BlockedWordAdmin(RowByRowAdmin):
    """A change holds on this node at once, and on the others within seconds."""

    search_fields = ["word"]

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        block_list.load()

    def delete_model(self, request: HttpRequest, obj: BlockedWord) -> None:
        obj.delete()
        block_list.load()


def _of_shown_player(column: str) -> Case:
    """`LoginSession.shown_player`, for the database."""
    return Case(When(user=None, then=F(f"player__{column}")), default=F(f"user__player__{column}"))


@admin.register(LoginSession)
class LoginSessionAdmin(CredentialAdmin):
    """Deleting a session logs its browser out. Its key and its data are never shown."""

    delete_confirmation_template = "admin/hall/log_out.html"
    list_display = ["short_id", "player_link", "user", "expire_date"]
    list_filter = [("user", admin.EmptyFieldListFilter), "expire_date"]
    list_select_related = ["user__player", "player"]
    search_fields = ["user__username"]
    fields = ["player_link", "expire_date"]
    ordering = ["-expire_date"]
    export_fields = ["user__username", "shown_player__name", "expire_date", "shown_player__id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[LoginSession]:
        sessions: QuerySet[LoginSession] = super().get_queryset(request)
        return sessions.annotate(
            shown_player__id=_of_shown_player("id"), shown_player__name=_of_shown_player("name")
        )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        by_account, may_repeat = super().get_search_results(request, queryset, search_term)
        if not search_term:
            return by_account, may_repeat
        return by_account | queryset.filter(shown_player__name__anycase=search_term), may_repeat

    @admin.display(description=_("Browser"))
    def short_id(self, row: LoginSession) -> str:
        return row.short_id

    @admin.display(description=_("Player"), ordering="shown_player__name")
    def player_link(self, row: LoginSession) -> str | None:
        return link_to_player(row.shown_player)
