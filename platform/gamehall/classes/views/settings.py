"""A class's teachers, and its name."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from gamehall.classes.membership import hall_teachers
from gamehall.classes.models import Classroom
from gamehall.classes.teaching import add_teacher, remove_teacher, rename_class
from gamehall.classes.views.teachers import for_teachers
from gamehall.refusal import Refused
from gamehall.text import translated


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def settings_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method == "POST":
        try:
            return redirect(_carry_out(request, classroom, cast(User, request.user)))
        except Refused as refusal:
            messages.error(request, translated(refusal))
            return redirect("classes:settings", classroom.pk)
    teachers = list(classroom.teachers.order_by("username"))
    others = [each for each in hall_teachers() if each not in (*teachers, request.user)]
    context = {"classroom": classroom, "teachers": teachers, "others": others}
    return render(request, "classes/settings.html", context)


def _carry_out(request: HttpRequest, classroom: Classroom, user: User) -> str:
    """Returns the page to show next."""
    match request.POST.get("action"):
        case "add":
            teacher = _chosen(request, hall_teachers())
            add_teacher(classroom, teacher, by=user)
            messages.success(request, _("%(name)s teaches this class now.") % {"name": teacher})
        case "remove":
            teacher = _chosen(request, classroom.teachers.all())
            remove_teacher(classroom, teacher, by=user)
            if teacher == user:
                messages.success(request, _("You have left %(name)s.") % {"name": classroom.name})
                return reverse("classes:list")
            said = _("%(name)s no longer teaches this class.")
            messages.success(request, said % {"name": teacher})
        case "rename":
            rename_class(classroom, request.POST.get("name", ""), by=user)
            messages.success(request, _("The class has been renamed."))
    return reverse("classes:settings", args=[classroom.pk])


def _chosen(request: HttpRequest, among: QuerySet[User]) -> User:
    for teacher in among:
        if str(teacher.pk) == request.POST.get("teacher"):
            return teacher
    raise Refused("notFound", "That teacher is no longer on the list.")
