"""Teachers and classes in the admin. Pupils are looked after on the teachers' own pages."""

from collections.abc import Iterable

from django.contrib import admin
from django.http import HttpRequest

from gamehall.admin.deleting import PeopleAdmin
from gamehall.classes.keeping_order import delete_class
from gamehall.classes.models import Classroom, Teacher
from gamehall.identity.models import Player


@admin.register(Teacher)
class TeacherAdmin(admin.ModelAdmin[Teacher]):
    autocomplete_fields = ["user"]
    list_select_related = ["user"]


@admin.register(Classroom)
class ClassroomAdmin(PeopleAdmin):
    """For handing a class to another teacher."""

    autocomplete_fields = ["teacher"]
    list_display = ["name", "teacher", "created"]
    list_select_related = ["teacher"]
    view_on_site = False

    def players_in(self, row: Classroom) -> Iterable[Player]:
        return row.players()

    def delete_model(self, request: HttpRequest, obj: Classroom) -> None:
        delete_class(obj)
