"""Stored rounds and wins. Live rooms are on the hall's own admin pages."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.admin.bases import RecordAdmin, ResultAdmin, link_to_player, log_moderation
from gamehall.results.models import Result
from gamehall.results.recording import delete_results
from maze.boards import WIN_CATEGORIES
from maze.models import Replay, Round, Win

COLUMNS = ["finished", "shown_winner", "venue", "size", "runners", "kills"]


@admin.register(Round)
class RoundAdmin(RecordAdmin):
    list_display = [*COLUMNS, "seconds", "winner_link", "watch"]
    list_filter = ["venue", "won_by_bot", "size", "finished"]
    list_select_related = ["winning_player"]
    search_fields = ["winner", "winning_player__name", "room"]
    fields = [*COLUMNS, "room", "seconds", "watch", "won_by_bot", "winner_link", "drawing"]
    export_fields = [*COLUMNS, "duration_ms", "winning_player_id", "room"]
    actions = ["export", "delete_replays"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        return Round.objects.with_shown_winner().defer("maze")

    @admin.display(description=_("Winner"), ordering="shown_winner")
    def shown_winner(self, round_: Any) -> str:
        return str(round_.shown_winner)

    @admin.display(description=_("Player"), ordering="winning_player")
    def winner_link(self, round_: Round) -> str | None:
        return link_to_player(round_.winning_player)

    @admin.display(description=_("Seconds"), ordering="duration_ms")
    def seconds(self, round_: Round) -> float:
        return round_.seconds

    @admin.display(description=_("Replay"))
    def watch(self, round_: Round) -> str:
        return format_html('<a href="{}">{}</a>', round_.get_absolute_url(), gettext("Watch"))

    @admin.display(description=_("Maze"))
    def drawing(self, round_: Round) -> str:
        lines = ("".join(("  ", "██", "S ")[kind] for kind in row) for row in round_.maze)
        return format_html("<pre>{}</pre>", "\n".join(lines))

    @admin.action(
        description=_("Delete the replays, and keep the rounds"), permissions=["moderate"]
    )
    def delete_replays(self, request: HttpRequest, queryset: QuerySet[Round]) -> None:
        deleted = Replay.objects.filter(round__in=queryset).delete()[0]
        log_moderation(request, list(queryset), "Replay deleted")
        self.message_user(request, gettext("Replays deleted: %(count)s.") % {"count": deleted})

    def delete_model(self, request: HttpRequest, obj: Round) -> None:
        self.delete_queryset(request, Round.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> None:
        """A round takes its results along, which would otherwise link to nothing."""
        delete_results(Result.objects.filter(maze_participants__round__in=queryset))
        queryset.delete()


@admin.register(Win)
class WinAdmin(ResultAdmin):
    game = "maze"
    categories = WIN_CATEGORIES
    list_filter = [*ResultAdmin.list_filter, "category"]
