"""`/workshop/course/`: the course as its teachers see it, with the solutions."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gamehall.classes.views.teachers import for_teachers
from gamehall.workshop.course import weeks_of
from gamehall.workshop.progress import Progress


@require_safe
@for_teachers
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "workshop/guide.html", {"weeks": weeks_of(Progress([]).in_all(None))})
