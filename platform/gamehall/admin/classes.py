"""Teachers and classes in the admin. Pupils are looked after on the teachers' own pages."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from gamehall.classes.keeping_order import delete_class
from gamehall.classes.models import Classroom, Teacher


@admin.register(Teacher)
class TeacherAdmin(admin.ModelAdmin[Teacher]):
    autocomplete_fields = ["user"]
    list_select_related = ["user"]


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin[Classroom]):
    """For handing a class to another teacher."""

    autocomplete_fields = ["teacher"]
    list_display = ["name", "teacher", "created"]
    list_select_related = ["teacher"]
    view_on_site = False

    def delete_model(self, request: HttpRequest, obj: Classroom) -> None:
        delete_class(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Classroom]) -> None:
        for classroom in queryset:
            delete_class(classroom)
