"""Who is asking, for the workshop's views."""

from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamehall.classes.membership import classes_around, refuse_outsider
from gamehall.identity.models import Player
from gamehall.refusal import Refused
from gamehall.workshop.models import League


def ask_for_a_name(request: HttpRequest) -> HttpResponse:
    """In place of a page that stores something for its player."""
    return render(request, "workshop/name.html")


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form that a script fills in, and no person."""
    if not form.is_valid():
        raise Refused("invalidArgument", "That did not work. Reload the page and try again.")
    return form.cleaned_data


def posted_source(request: HttpRequest) -> str:
    """An empty text is one, and a missing one is not."""
    if "source" not in request.POST:
        raise Refused("invalidArgument", "That did not work. Reload the page and try again.")
    return request.POST["source"]


def find_league(request: HttpRequest, code: str) -> League:
    code = "".join(code.split()).upper()
    league = League.objects.filter(code=code).first() if code.isalnum() else None
    if league is None:
        raise Refused("notFound", "There is no league with this code.")
    refuse_outsider(request, league.classroom_id)
    return league


def leagues_around(request: HttpRequest, player: Player | None) -> QuerySet[League]:
    """Those that a player hosts or has entered, and those of their class."""
    if player is None:
        return League.objects.none()
    own = Q(host=player) | Q(pk__in=player.league_entries.values("league"))
    return League.objects.filter(
        (own & Q(classroom=None)) | Q(classroom__in=classes_around(request))
    )
