"""`/leaderboards/`: each game's first board, or one board in full."""

from dataclasses import dataclass

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from gamehall.classes.membership import classes_around
from gamehall.classes.models import Classroom
from gamehall.games import GameConfig, games
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.refusal import Refused
from gamehall.results.boards import Board, periods_of
from gamehall.results.ranking import Place, Ranking

PERIODS = [("today", _("Today")), ("week", _("This week")), ("all", _("All time"))]
OVERVIEW_PLACES = 10
PAGE_PLACES = 50


class BoardQuery(forms.Form):
    board = forms.CharField(required=False)
    period = forms.ChoiceField(choices=PERIODS, required=False)
    page = forms.IntegerField(min_value=1, max_value=100_000, required=False)


@dataclass(frozen=True)
class Table:
    game: GameConfig
    board: Board
    places: list[Place]
    has_more: bool
    own_place: Place | None
    """The viewer's, if it is not among `places`."""


def read_table(
    game: GameConfig, ranking: Ranking, viewer: Player | None, start: int, count: int
) -> Table:
    found = ranking.places(start, count + 1)
    places = found[:count]
    is_listed = any(place.player == viewer for place in places)
    own_place = ranking.place_of(viewer) if viewer and not is_listed else None
    return Table(game, ranking.board, places, len(found) > count, own_place)


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    query = BoardQuery(request.GET)
    if not query.is_valid():
        raise Http404
    key, page = query.cleaned_data["board"], query.cleaned_data["page"] or 1
    period = query.cleaned_data["period"] or "all"
    if key:
        shown = [(game, board) for game in games() for board in game.boards() if board.key == key]
        start, count = (page - 1) * PAGE_PLACES, PAGE_PLACES
        if not shown:
            raise Http404
    else:
        shown = [(game, board) for game in games() for board in game.boards()[:1]]
        start, count = 0, OVERVIEW_PLACES
    viewer = find_player(request)
    classes = classes_around(request)
    classroom = _chosen_class(request, classes)
    when = periods_of(timezone.localdate())[period]
    among = classroom.players() if classroom else None
    tables = [
        read_table(game, Ranking(board, when, among), viewer, start, count) for game, board in shown
    ]
    context = {"tables": tables, "key": key, "page": page, "period": period, "periods": PERIODS}
    context |= {"hall_player": viewer, "classes": classes, "classroom": classroom}
    return render(request, "hall/leaderboards.html", context)


def _chosen_class(request: HttpRequest, classes: list[Classroom]) -> Classroom | None:
    if not (chosen := request.GET.get("class")):
        return None
    for classroom in classes:
        if str(classroom.pk) == chosen:
            return classroom
    raise Refused("notFound", "This board is for one class only. If you are in it, log in first.")
