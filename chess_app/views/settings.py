"""The form for a new game."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.engine.binary import HOW_TO_INSTALL
from chess_app.engine.shared import has_stockfish
from chess_app.forms import NewGameForm
from chess_app.games.queries import latest_solo_game
from chess_app.games.solo import is_in_a_night
from chess_app.phrases import LEVEL_NAMES, level_title
from chess_app.rules.levels import LEVELS
from gamehall.identity.players import find_player

SIDES = {"w": _("White"), "r": pgettext_lazy("chess side", "Random"), "b": _("Black")}
CLOCKS = {
    "": _("No clock"),
    "60": _("1 minute"),
    "180+2": _("3 minutes, and 2 seconds a move"),
    "300+3": _("5 minutes, and 3 seconds a move"),
    "600+5": _("10 minutes, and 5 seconds a move"),
    "900+10": _("15 minutes, and 10 seconds a move"),
}


@never_cache
@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    return render_settings(request, request.GET.dict())


def render_settings(
    request: HttpRequest, given: Mapping[str, Any], refused: NewGameForm | None = None
) -> HttpResponse:
    latest = latest_solo_game(find_player(request))
    running = latest if latest and not latest.outcome else None
    chosen = {"color": "w", "clock": "", "level": str(latest.level if latest else 2), **given}
    context = {
        "chosen": chosen,
        "errors": refused.errors if refused else {},
        "running": running,
        "in_a_night": running and is_in_a_night(running),
        "levels": {
            n: {"title": str(level_title(n)), "weight": one.weight} for n, one in LEVELS.items()
        },
        "easiest": LEVEL_NAMES[min(LEVELS)](),
        "hardest": LEVEL_NAMES[max(LEVELS)](),
        "sides": SIDES,
        # A game that a program began may have had a clock that the list lacks.
        "clocks": {**CLOCKS, chosen["clock"]: CLOCKS.get(chosen["clock"], chosen["clock"])},
        "no_engine": None if has_stockfish() else gettext(HOW_TO_INSTALL),
    }
    return render(request, "chess_app/settings.html", context, status=400 if refused else 200)
