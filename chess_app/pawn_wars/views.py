"""The page that shows the rule and offers an opponent."""

import secrets

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.live.lobby_state import inbox_state, lobby_state
from chess_app.lobby.challenges import NEW_CHALLENGES
from chess_app.pawn_wars.games import levels_beaten, start_or_resume
from chess_app.pawn_wars.tasks import KEYS, PERSON, PawnWarTasks
from chess_app.rules.variants import PAWN_WARS
from gamehall.classes.membership import classes_around
from gamehall.identity.players import enrol_player, find_player, refuse_if_outdated
from gamehall.web import unknown_action

LEVELS = {str(number): level for number, level in PAWN_WARS.levels.items()}


@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """`?task=` names the task that a pupil has come for, or back from."""
    player, task = find_player(request), request.GET.get("task", "")
    beaten = levels_beaten(player) if player else set()
    unbeaten = [key for key, level in LEVELS.items() if level.number not in beaten]
    classes = classes_around(request)
    classmates = [pk for each in classes for pk in each.players().values_list("pk", flat=True)]
    context = {
        "levels": [
            (key, gettext(level.name), key not in unbeaten) for key, level in LEVELS.items()
        ],
        "advised": task if task in (PERSON, *unbeaten) else next(iter(unbeaten), [*LEVELS][-1]),
        "task_id": f"{PawnWarTasks.id}:{task}" if task in KEYS else "",
        "classmates": classmates if classes else None,
        "people": lobby_state()["people"],
        "inbox": inbox_state(player.pk) if player else None,
    }
    return render(request, "chess_app/pawn_wars.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """A new visitor is given a name, since they may not be able to write one yet."""
    if (level := LEVELS.get(request.POST.get("level", ""))) is None:
        raise unknown_action()
    NEW_CHALLENGES.spend_for(request)
    known = find_player(request)
    refuse_if_outdated(request, known)
    name = gettext("Pawn %(number)s") % {"number": 100 + secrets.randbelow(900)}
    with transaction.atomic():
        player = enrol_player(request, "" if known or request.user.is_authenticated else name)
        game = start_or_resume(player, level)
    return HttpResponse(status=303, headers={"Location": game.live_url})
