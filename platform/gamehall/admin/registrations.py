"""The hall's own models in the admin."""

from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from gamehall.admin.bases import RecordAdmin, ResultAdmin, log_moderation
from gamehall.identity.models import LoginSession, Player
from gamehall.live import rooms
from gamehall.night.models import Night
from gamehall.night.programme import end_night
from gamehall.personal_data.renaming import rename_player
from gamehall.results.models import Result
from gamehall.results.recording import restate


@admin.register(Player)
class PlayerAdmin(RecordAdmin):
    list_display = ["name", "user", "banned", "created", "last_seen"]
    list_filter = ["banned", ("user", admin.EmptyFieldListFilter), "last_seen"]
    list_select_related = ["user"]
    search_fields = ["name", "user__username"]
    readonly_fields = ["user", "banned", "created", "last_seen"]
    export_fields = ["id", "name", "user__username", "banned", "created", "last_seen"]
    actions = ["export", "ban", "unban"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_moderate_permission(request)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "name" in form.changed_data:
            rename_player(obj, obj.name, by_moderator=True)

    @admin.action(description="Ban from the hall", permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in self._set_banned(request, queryset, True, "Banned"):
            async_to_sync(rooms.eject)(player.pk)

    @admin.action(description="Lift the ban", permissions=["change"])
    def unban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        self._set_banned(request, queryset, False, "Ban lifted")

    def _set_banned(
        self, request: HttpRequest, queryset: QuerySet[Player], banned: bool, message: str
    ) -> list[Player]:
        players = list(queryset)
        queryset.update(banned=banned)
        restate(player.pk for player in players)
        log_moderation(request, players, message)
        self.message_user(request, f"{message}: {len(players)}.")
        return players


@admin.register(Result)
class AllResultsAdmin(ResultAdmin):
    list_display = ["name", "game", "score", "summary", "player", "hidden", "created"]
    list_filter = ["game", "hidden", "created"]


@admin.register(LoginSession)
class LoginSessionAdmin(RecordAdmin):
    """Deleting a session logs its browser out. Its key and its data are never shown."""

    list_display = ["__str__", "user", "player", "expire_date"]
    list_filter = [("user", admin.EmptyFieldListFilter), "expire_date"]
    list_select_related = ["user", "player"]
    search_fields = ["user__username", "player__name"]
    fields = ["expire_date"]
    ordering = ["-expire_date"]
    export_fields = ["user__username", "player__name", "expire_date"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any filter on a row's own fields, which would spell a key letter by letter.
        is_secret = lookup.startswith(("session_key", "session_data"))
        return not is_secret and super().lookup_allowed(lookup, value, request)


@admin.register(Night)
class NightAdmin(RecordAdmin):
    list_display = ["title", "code", "host", "players", "created"]
    list_filter = ["created"]
    list_select_related = ["host"]
    search_fields = ["title", "code"]
    export_fields = ["title", "code", "host__name", "created"]
    actions = ["export", "end"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Night]:
        return Night.objects.annotate(players=Count("entrants"))

    @admin.display(ordering="players")
    def players(self, night: Any) -> int:
        return int(night.players)

    @admin.action(description="End the night", permissions=["moderate"])
    def end(self, request: HttpRequest, queryset: QuerySet[Night]) -> None:
        nights = list(queryset)
        for night in nights:
            end_night(night)
        log_moderation(request, nights, "Ended")


@admin.register(LogEntry)
class LogAdmin(RecordAdmin):
    list_display = ["action_time", "user", "action_flag", "object_repr", "get_change_message"]
    list_filter = ["action_flag", "action_time"]
    list_select_related = ["user"]
    search_fields = ["object_repr", "change_message", "user__username"]
    export_fields = ["action_time", "user__username", "object_repr", "change_message"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
