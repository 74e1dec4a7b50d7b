"""What every page's template knows."""

from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from gamehall.classes.membership import is_teacher
from gamehall.config.data_dir import KEEP_BACKUPS_DAYS
from gamehall.games.visibility import visibility
from gamehall.identity.members_only import is_members_only
from gamehall.identity.players import find_player
from gamehall.night.runs import entrant_in_stage
from gamehall.pages.guest_history import guest_to_ask_about
from gamehall.pages.person import describe_person


def hall_context(request: HttpRequest) -> dict[str, Any]:
    """Templates call these when they use them, so other pages make no query."""
    hall = {"members_only": cache(is_members_only), "backup_days": KEEP_BACKUPS_DAYS}
    hall["hides_games"] = bool(visibility.switched_off)
    if not hasattr(request, "user"):
        return hall
    player, night = cache(partial(find_player, request)), request.GET.get("night", "")
    return hall | {
        "is_teacher": partial(is_teacher, request.user),
        "hall_player": player,
        "hall_person": cache(partial(describe_person, request)),
        "guest_to_ask_about": partial(guest_to_ask_about, request),
        "night_entry": lambda: (found := player()) and entrant_in_stage(found, night),
    }
