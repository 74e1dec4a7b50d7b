"""Players in the admin: one page has all of a person, and all that a moderator can do to them."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from gamehall.admin.bases import RecordAdmin, log_moderation
from gamehall.admin.paging import count_of
from gamehall.admin.people import PeopleAdmin
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.renaming import parse_moderators_name, rename_player
from gamehall.refusal import Refused
from gamehall.results.models import Result
from gamehall.text import translated

RESULTS_SHOWN = 10


class PlayerForm(forms.ModelForm[Player]):
    def clean_name(self) -> str:
        if "name" not in self.changed_data:
            return self.instance.name
        try:
            return parse_moderators_name(self.instance, self.cleaned_data["name"])
        except Refused as refusal:
            raise forms.ValidationError(translated(refusal)) from refusal


@admin.register(Player)
class PlayerAdmin(PeopleAdmin, RecordAdmin):
    form = PlayerForm
    change_form_template = "admin/hall/player.html"
    list_display = ["name", "id", "user", "results", "banned", "created", "last_seen"]
    list_filter = [
        "banned",
        "name_locked",
        "is_bot",
        ("user", admin.EmptyFieldListFilter),
        "last_seen",
    ]
    list_select_related = ["user"]
    search_fields = ["name", "user__username"]
    readonly_fields = ["user", "owner", "banned", "created", "last_seen"]
    export_fields = ["id", "name", "user__username", "banned", "created", "last_seen"]
    actions = ["export", "ban", "unban"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_moderate_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.annotate(results=count_of(Result.objects.all(), "player")).order_by(
            "-pk"
        )

    @admin.display(description=_("Results"), ordering="results")
    def results(self, player: Any) -> int:
        return int(player.results)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        player = context["original"]
        context["results"] = player.result_set.order_by("-created")[:RESULTS_SHOWN]
        context["browsers"] = player.sessions().order_by("-expire_date")
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if "name" in form.changed_data:
            rename_player(obj, obj.name, by_moderator=True)
        elif form.has_changed():
            obj.save(update_fields=["name_locked"])

    def construct_change_message(self, request: HttpRequest, form: Any, *args: Any) -> Any:
        player = form.instance
        if "name" in form.changed_data:
            return f"Renamed from “{form.initial['name']}” to “{player.name}”"
        if not form.has_changed():
            return ""
        return "Name locked" if player.name_locked else "Name freed"

    def log_change(self, request: HttpRequest, obj: Player, message: Any) -> Any:
        return log_moderation(request, [obj], message)[0] if message else None

    def players_in(self, row: Player) -> Iterable[Player]:
        return [row]

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_player(obj)

    def row_action(self, row: Player) -> str:
        return "unban" if row.banned else "ban"

    @admin.action(description=_("Ban from the hall"), permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        players = list(queryset.exclude(banned=True, suspended=None))
        self._set_banned(request, players, True, "Banned")
        self.message_user(request, _("Banned: %(count)s.") % {"count": len(players)})

    @admin.action(description=_("Lift the ban"), permissions=["change"])
    def unban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        players = list(queryset.filter(banned=True))
        self._set_banned(request, players, False, "Ban lifted")
        self.message_user(request, _("Ban lifted: %(count)s.") % {"count": len(players)})

    def _set_banned(
        self, request: HttpRequest, players: list[Player], banned: bool, message: str
    ) -> None:
        for player in players:
            set_banned(player, banned)
        log_moderation(request, players, message)
