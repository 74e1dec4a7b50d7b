"""What the workshop stores of a player, for their own download and for their class's."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from django.db.models import Q, QuerySet

from gamehall.events.access import entries_seen_in
from gamehall.games.class_hooks import Roster
from gamehall.identity.models import Player
from gamehall.workshop.leagues.head_to_head.replays import export_games
from gamehall.workshop.models import Bot
from gamehall.workshop.tasks.visibility import visible_in


def export_own_work(player: Player) -> Any:
    return _export(player, lambda _label, _place: True, Q())


def export_work_in_class(roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
    may_see, seen = visible_in(roster), Q(pk__in=entries_seen_in(roster))
    return (_export(player, partial(may_see, player.pk), seen) for player in players)


def _export(player: Player, is_shown: Callable[[str, str], bool], seen: Q) -> Any:
    def shown(rows: QuerySet[Any], *fields: str) -> list[Any]:
        values = rows.values("game", "lesson", *fields)
        return [each for each in values if is_shown(each["game"], each["lesson"])]

    entries = Bot.objects.filter(seen, player=player).exclude(handed_in=None)
    data = {
        "drafts": shown(player.bot_drafts.all(), "source", "saved"),
        "versions": shown(player.bot_versions.all(), "name", "source", "created"),
        "lessons": shown(player.passed_lessons.all(), "source", "harder_source", "created"),
        "entries": [
            {"source": bot.source, "handed_in": bot.handed_in, "league": bot.event.title}
            | ({"games": games} if (games := list(export_games(bot.event_id, bot.pk))) else {})
            for bot in entries.select_related("event")
        ],
    }
    return data if any(data.values()) else None
