"""Accounts, teachers and classes. Deleting an account or a class takes its players too."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from gamehall.admin.bases import RowByRowAdmin
from gamehall.classes.deletion import delete_class
from gamehall.classes.enrolment import pupils_also_elsewhere
from gamehall.classes.models import Classroom, Teacher
from gamehall.events.changes.players import events_ending_with
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import account_deleted_with, delete_account


class PeopleAdmin(RowByRowAdmin):
    """A subclass deletes in `delete_model`, by way of `gamehall.personal_data`."""

    delete_confirmation_template = "admin/hall/delete_person.html"
    delete_selected_confirmation_template = "admin/hall/delete_people.html"

    def players_in(self, row: Any) -> Iterable[Player]:
        """Who is deleted with this row."""
        raise NotImplementedError

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The question lists people. Django's would follow foreign keys, and so miss accounts."""
        rows: dict[Model, None] = {}
        for row in objs:
            owners = [player.pk for player in self.players_in(row)]
            going = Player.objects.filter(Q(pk__in=owners) | Q(owner__in=owners))
            players = list(going.select_related("user").order_by("pk"))
            accounts = filter(None, map(account_deleted_with, players))
            rows |= dict.fromkeys([row, *players, *accounts])
        counts = Counter(row._meta.verbose_name_plural for row in rows)
        lines = [f"{capfirst(row._meta.verbose_name)}: {row}" for row in rows]
        lines += [
            format_html('{}: <a href="{}">{}</a>', gettext("Ends"), event.get_absolute_url(), event)
            for event in events_ending_with(*(row for row in rows if isinstance(row, Player)))
        ]
        return lines, counts, set(), []


admin.site.unregister(User)


@admin.register(User)
class AccountAdmin(PeopleAdmin, UserAdmin[User]):
    def players_in(self, row: User) -> Iterable[Player]:
        return Player.objects.filter(user=row)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)


@admin.register(Teacher)
class TeacherAdmin(admin.ModelAdmin[Teacher]):
    autocomplete_fields = ["user"]
    list_select_related = ["user"]


@admin.register(Classroom)
class ClassroomAdmin(PeopleAdmin):
    """For handing a class to another teacher. Pupils are looked after on the teachers' pages."""

    autocomplete_fields = ["teachers"]
    list_display = ["name", "taught_by", "created"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Classroom]:
        return super().get_queryset(request).prefetch_related("teachers")

    @admin.display(description=gettext_lazy("teachers"))
    def taught_by(self, row: Classroom) -> str:
        return ", ".join(sorted(teacher.username for teacher in row.teachers.all()))

    def players_in(self, row: Classroom) -> Iterable[Player]:
        return row.players().exclude(pk__in=pupils_also_elsewhere(row))

    def delete_model(self, request: HttpRequest, obj: Classroom) -> None:
        delete_class(obj)
