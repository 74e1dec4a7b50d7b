"""The base of the admin pages on which people are deleted."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext

from gamehall.events.changes.players import events_ending_with
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import account_deleted_with


class PeopleAdmin(admin.ModelAdmin[Any]):
    """A subclass deletes in `delete_model`, by way of `gamehall.personal_data`."""

    delete_confirmation_template = "admin/hall/delete_person.html"
    delete_selected_confirmation_template = "admin/hall/delete_people.html"

    def players_in(self, row: Any) -> Iterable[Player]:
        """Who is deleted with this row."""
        raise NotImplementedError

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for pk in list(queryset.values_list("pk", flat=True)):
            # A bot's row may have gone with its owner's.
            if row := self.model.objects.filter(pk=pk).first():
                self.delete_model(request, row)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The question lists people. Django's would follow foreign keys, and so miss accounts."""
        rows: dict[Model, None] = {}
        for row in objs:
            owners = list(self.players_in(row))
            players = [*owners, *Player.objects.filter(owner__in=owners)]
            accounts = filter(None, map(account_deleted_with, players))
            rows |= dict.fromkeys([row, *players, *accounts])
        counts = Counter(row._meta.verbose_name_plural for row in rows)
        lines = [f"{capfirst(row._meta.verbose_name)}: {row}" for row in rows]
        lines += [
            format_html('{}: <a href="{}">{}</a>', gettext("Ends"), event.get_absolute_url(), event)
            for row in rows
            if isinstance(row, Player)
            for event in events_ending_with(row)
        ]
        return lines, counts, set(), []
