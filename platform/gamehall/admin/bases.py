"""What admin pages build on: the moderators' log, and classes for what the server writes."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Case, Model, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_protect

from gamehall.admin.paging import KeysFirstPaginator
from gamehall.admin.search import ContainsInAnyCase
from gamehall.database.steps import in_batches, run_steps
from gamehall.games import started_games
from gamehall.identity.locking import lock_players
from gamehall.identity.models import LoginSession, Player
from gamehall.personal_data.admin_log import describe_player, drop_deleted_names
from gamehall.results.models import Result
from gamehall.results.recording import delete_results, restate
from gamehall.web.spreadsheets import spreadsheet_download


def log_moderation(
    request: HttpRequest, objects: Iterable[Model], message: str, flag: int = CHANGE
) -> list[LogEntry]:
    """Write an action to the admin's log, once for each object."""
    entries: list[LogEntry] = []
    run_steps(map(entries.append, (_log(request, row, message, flag) for row in list(objects))))
    return entries


def _log(request: HttpRequest, row: Model, message: str, flag: int) -> LogEntry:
    assert request.user.pk is not None
    players = _players_in(row)
    entry = LogEntry(
        user_id=request.user.pk,
        content_type=ContentType.objects.get_for_model(row, for_concrete_model=False),
        object_id=row.pk,
        object_repr=_describe(row, players)[:200],
        action_flag=flag,
        change_message=message,
    )
    # A deletion clears the entries that exist. The lock makes it wait for this one, and a player
    # who was deleted since `row` was read is left out here.
    player_ids = [player.pk for player in players]
    if len(lock_players(player_ids)) < len(set(player_ids)):
        drop_deleted_names(entry, player_ids)
    entry.save()
    return entry


def _describe(row: Model, players: list[Player]) -> str:
    """Its players come first, with the ids by which a deletion finds the entry."""
    names = [*map(describe_player, players)]
    return " · ".join(names if isinstance(row, Player) else [*names, str(row)])


def _players_in(row: Model) -> list[Player]:
    if isinstance(row, Player):
        return [row]
    if isinstance(row, LoginSession):
        return [player] if (player := row.shown_player) else []
    fields = [field for field in row._meta.fields if field.related_model is Player]
    return [player for field in fields if (player := getattr(row, field.name))]


def link_to_player(player: Player | None) -> str | None:
    """HTML for a column: the name, as a link to the player's page in the admin."""
    if player is None:
        return None
    url = reverse("admin:gamehall_player_change", args=[player.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url, describe_player(player))


class RowByRowAdmin(admin.ModelAdmin[Any]):
    """Deletes a selection by way of `delete_model`, which Django's own action passes by."""

    @method_decorator(csrf_protect)
    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Without Django's transaction, which would join a long job's steps into one."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for pk in list(queryset.values_list("pk", flat=True)):
            # A bot's row may have gone with its owner's.
            if row := self.model.objects.filter(pk=pk).first():
                self.delete_model(request, row)


class RecordAdmin(admin.ModelAdmin[Any]):
    """Rows can be read, exported and deleted, but not made or edited."""

    export_fields: Sequence[str] = ()
    """The columns of an export, as `values_list` takes them. Never a secret."""
    actions: Any = ["export"]
    paginator = KeysFirstPaginator
    show_full_result_count = False
    change_form_template = "admin/hall/record.html"

    def row_action(self, row: Any) -> str | None:
        """The name of the action that this row's own page has a button for."""
        return None

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        name = self.row_action(context["original"])
        context["row_action"] = self.get_actions(request).get(name or "")
        return super().render_change_form(request, context, *args, **kwargs)

    def response_action(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        response = super().response_action(request, queryset)
        if response and "from_row_page" in request.POST:
            page = f"admin:{self.opts.app_label}_{self.opts.model_name}_change"
            return redirect(page, request.POST[ACTION_CHECKBOX_NAME])
        return response

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        """For `@admin.action(permissions=["moderate"])`: the model's change permission."""
        return super().has_change_permission(request)

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        def in_any_case(field: str) -> str:
            has_lookup = not field[0].isalpha() or field.endswith(("exact", "contains", "with"))
            return field if has_lookup else f"{field}__{ContainsInAnyCase.lookup_name}"

        return [in_any_case(field) for field in super().get_search_fields(request)]

    def log_deletions(self, request: HttpRequest, queryset: Any) -> list[LogEntry]:
        return log_moderation(request, queryset, "Deleted", DELETION)

    @admin.display(description=_("Player"), ordering="player")
    def player_link(self, row: Any) -> str | None:
        """A column for a model with a `player`."""
        return link_to_player(row.player)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        if "export" in actions:
            return {"export_xlsx": self.get_action("export_xlsx"), **actions}
        return actions

    @admin.action(description=_("Export as a spreadsheet"), permissions=["view"])
    def export_xlsx(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
        """Offered wherever `export` is."""
        return self._download(queryset, "xlsx")

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
        return self._download(queryset, "csv")

    def for_export(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        """Adds the columns that only `export_fields` names, so that the list is spared them."""
        return queryset

    def _download(self, queryset: QuerySet[Any], extension: str) -> HttpResponse:
        headings = [field.removeprefix("shown_") for field in self.export_fields]
        rows = self.for_export(queryset).values_list(*self.export_fields).iterator()
        return spreadsheet_download(str(self.opts.model_name), extension, [headings, *rows])


def _first_board() -> Case:
    """The key of the first leaderboard that ranks a result's category, or nothing."""
    boards = (
        When(game=game.label, category__in=board.categories, then=Value(board.key))
        for game in started_games()
        for board in game.boards()
    )
    return Case(*boards, default=Value(""))


class ResultAdmin(RecordAdmin):
    """A scoreboard. A game registers a proxy of `Result` with a subclass that names its rows."""

    game: str | None = None
    categories: Sequence[str] | None = None

    list_display = ["shown_name", "score", "shown_summary", "player_link", "hidden", "created"]
    list_filter = ["hidden", "created"]
    list_select_related = ["player"]
    search_fields = ["name", "player__name"]
    exclude = ["uid", "name"]
    readonly_fields = ["shown_name"]
    export_fields = [
        *("game", "shown_name", "score", "duration_ms", "summary", "hidden", "created"),
        *("player_id", "player__user__username", "category", "board"),
    ]
    actions = ["export", "hide", "show"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Result]:
        results: Any = super().get_queryset(request)
        if self.game is not None:
            results = results.filter(game=self.game)
        if self.categories is not None:
            results = results.filter(category__in=self.categories)
        shown: QuerySet[Result] = results.annotate(board=_first_board())
        return shown

    def for_export(self, queryset: Any) -> Any:
        return queryset.with_shown_name()

    def row_action(self, row: Result) -> str:
        return "show" if row.hidden else "hide"

    @admin.display(description=_("Name"), ordering=Coalesce("player__name", "name"))
    def shown_name(self, result: Result) -> str:
        return result.shown_name

    @admin.display(description=_("Summary"), ordering="summary")
    def shown_summary(self, result: Result) -> str:
        return result.shown_summary

    @admin.display(description=_("Board"), ordering="board")
    def board(self, result: Any) -> str:
        return str(result.board)

    @admin.action(description=_("Hide from the boards"), permissions=["moderate"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        count = self._set_hidden(request, queryset, True, "Hidden from the boards")
        self.message_user(request, _("Hidden from the boards: %(count)s.") % {"count": count})

    @admin.action(description=_("Show on the boards"), permissions=["moderate"])
    def show(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        count = self._set_hidden(request, queryset, False, "Shown on the boards")
        self.message_user(request, _("Shown on the boards: %(count)s.") % {"count": count})

    def _set_hidden(
        self, request: HttpRequest, queryset: QuerySet[Result], hidden: bool, message: str
    ) -> int:
        to_change = queryset.exclude(hidden=hidden)
        results = list(to_change)
        for batch in in_batches(to_change):
            batch.update(hidden=hidden)
        restate(result.player_id for result in results)
        log_moderation(request, results, message)
        return len(results)

    def delete_model(self, request: HttpRequest, obj: Result) -> None:
        self.delete_queryset(request, Result.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        delete_results(queryset)
