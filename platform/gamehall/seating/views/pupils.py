"""What a pupil's editor sends. It is only the word of their browser, and may come twice."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from gamehall.access.focus import open_in_focus
from gamehall.classes.membership import classes_with
from gamehall.identity.models import Player
from gamehall.identity.players import sender_of
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.seating import desks
from gamehall.seating.models import MAX_TEXT
from gamehall.seating.rules import Error, Record
from gamehall.web import cleaned, unknown_action
from gamehall.workshop.advice import FAULT_NAMES
from gamehall.workshop.draft_tokens import read_draft_token
from gamehall.workshop.models import MAX_SCORE

REPORTS = RateLimit("reports of runs", per_minute=60)
HANDS = RateLimit("raised and lowered hands", per_minute=20)


class _ErrorForm(forms.Form):
    kind = forms.ChoiceField(choices=FAULT_NAMES.items())
    detail = forms.CharField(max_length=MAX_TEXT, required=False)
    line = forms.IntegerField(min_value=1, max_value=1_000_000, required=False)
    code = forms.CharField(max_length=MAX_TEXT, required=False)
    seed = forms.IntegerField(min_value=0, max_value=2**31 - 1)


class _FigureForm(forms.Form):
    figure = forms.FloatField(min_value=-MAX_SCORE, max_value=MAX_SCORE)
    is_check = forms.BooleanField(required=False)


class _ReportForm(forms.Form):
    id = forms.SlugField(max_length=32)
    token = forms.CharField(max_length=500)


@open_in_focus
@require_POST
def report(request: HttpRequest) -> HttpResponse:
    """How a run or a check ended. The editor's draft token says where."""
    pupil = _accept(request, REPORTS)
    about = cleaned(_ReportForm(request.POST))
    owner, game, lesson = read_draft_token(about["token"])
    if owner != pupil:
        raise unknown_action()
    change: partial[Any]
    if "kind" in request.POST:
        change = partial(Record.after_error, error=Error(**cleaned(_ErrorForm(request.POST))))
    else:
        figure = cleaned(_FigureForm(request.POST))
        change = partial(Record.after_figure, now=timezone.now(), **figure)
    desks.note_run(pupil, (game, lesson), about["id"], change)
    return HttpResponse(status=204)


@open_in_focus
@require_POST
def hand(request: HttpRequest) -> HttpResponse:
    pupil = _accept(request, HANDS)
    if (position := request.POST.get("hand")) not in {"up", "down"}:
        raise unknown_action()
    desks.set_hand(pupil, is_up=position == "up")
    return HttpResponse(status=204)


def _accept(request: HttpRequest, rate: RateLimit) -> Player:
    rate.spend_for(request)
    player = sender_of(request)
    if player.owner_id or not classes_with(player).exists():
        raise Refused("forbidden", "This is for the pupils of a class.")
    return player
