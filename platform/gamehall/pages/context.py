"""What every page's template knows."""

from functools import cache
from typing import Any

from django.http import HttpRequest

from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.night.models import Entrant
from gamehall.night.runs import current_entry


def hall_context(request: HttpRequest) -> dict[str, Any]:
    """Templates call these when they use them, so other pages make no query."""

    @cache
    def player() -> Player | None:
        return find_player(request) if hasattr(request, "user") else None

    def entry() -> Entrant | None:
        found = player()
        return current_entry(found, request.GET.get("night", "")) if found else None

    return {"hall_player": player, "night_entry": entry}
