from django.http import HttpResponse
from django.urls import path

from gamehall.identity.players import enrol_player


def leave_note(request):
    return HttpResponse(enrol_player(request).note_set.create().pk)


urlpatterns = [path("notes/", leave_note)]
