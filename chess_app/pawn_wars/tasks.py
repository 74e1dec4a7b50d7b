"""Pawn wars as tasks of an assignment: beat a level of the computer, or play a person."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from django.contrib.auth.models import User
from django.db.models import Q
from django.utils.translation import gettext, ngettext

from chess_app.games.admission import home_of
from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from chess_app.rules.variants import PAWN_WARS
from gamehall.games.tasks import Attempt, Task, TaskGroup, TaskKind

PERSON = "person"
KEYS = (*map(str, PAWN_WARS.levels), PERSON)
PLAYED_OUT = (Reason.ACROSS, Reason.ALL_TAKEN, Reason.BLOCKED)


class PawnWarTasks(TaskKind):
    id = "pawn-wars"

    def offers(self, teacher: User, class_id: int) -> Iterable[TaskGroup]:
        return [TaskGroup(gettext(PAWN_WARS.name), self.find(KEYS))]

    def find(self, keys: Sequence[str]) -> list[Task]:
        home = home_of(PAWN_WARS)
        needs = [f"{home}*", "/chess/challenge/*", "/chess/socket.io/"]
        return [
            Task(kind=self, key=key, title=_title(key), url=f"{home}?task={key}", needs=needs)
            for key in keys
            if key in KEYS
        ]

    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        theirs = Game.objects.filter(Q(white__in=player_ids) | Q(black__in=player_ids))
        begun = theirs.pawn_wars().exclude(moves="")
        games: dict[tuple[int, str], list[Game]] = defaultdict(list)
        for game in begun.only("white", "black", "level", "practice", "reason", "winner"):
            key = str(game.level or PERSON)
            for player_id in game.player_ids:
                if key in keys and player_id in player_ids:
                    games[player_id, key].append(game)
        return {(pk, key): _attempt(pk, key, own) for (pk, key), own in games.items()}


def _title(key: str) -> str:
    if key == PERSON:
        return gettext("Pawn wars: play a person")
    return gettext("Pawn wars: beat level %(level)s") % {"level": key}


def _attempt(player_id: int, key: str, games: Sequence[Game]) -> Attempt:
    """A win earns the star: over the computer, only one without a takeback."""
    finished = [game for game in games if game.ending and game.ending.result != "*"]
    wins = [
        game
        for game in finished
        if game.outcome_for(game.white_id == player_id) == Game.Outcome.WIN
    ]
    played_out = [game for game in finished if game.reason in PLAYED_OUT]
    detail = ngettext(
        "won %(wins)s of %(count)s game", "won %(wins)s of %(count)s games", len(finished)
    )
    return Attempt(
        is_done=bool(played_out if key == PERSON else wins),
        has_star=any(game in played_out and not game.practice for game in wins),
        detail=detail % {"wins": len(wins), "count": len(finished)} if finished else "",
    )
