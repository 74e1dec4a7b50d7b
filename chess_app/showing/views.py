"""The class's board, on a pupil's device and on the projector."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from chess_app.showing.access import followed_class
from gamehall.classes.membership import classes_with
from gamehall.identity.players import find_player


@require_safe
def board(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = followed_class(request, class_id)
    is_pupil = classes_with(find_player(request)).filter(pk=class_id).exists()
    context = {"classroom": classroom, "is_pupil": is_pupil}
    return render(request, "chess_app/showing/board.html", context)


@require_safe
def screen(request: HttpRequest, class_id: int) -> HttpResponse:
    context = {"classroom": followed_class(request, class_id)}
    return render(request, "chess_app/showing/screen.html", context)
