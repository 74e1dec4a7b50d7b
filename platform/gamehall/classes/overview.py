"""The teacher's table. Its queries do not grow with the pupils."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, Min, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from gamehall.classes.lists.naming import fold
from gamehall.classes.models import Pupil
from gamehall.games import GameConfig, features, games
from gamehall.games.class_hooks import Column
from gamehall.results.boards import Measure
from gamehall.results.models import Result


@dataclass(frozen=True)
class PupilRow:
    pupil: Pupil
    last_seen: datetime | None
    cells: list[str | int]


@dataclass(frozen=True)
class Overview:
    titles: list[str]
    rows: list[PupilRow]

    def for_spreadsheet(self) -> Iterator[list[object]]:
        yield [_("Name"), _("Listed as"), _("Username"), _("Last seen"), *self.titles]
        for row in self.rows:
            pupil, last_seen = row.pupil, as_cell(row.last_seen)
            yield [pupil.player.name, pupil.listed_name, pupil.username, last_seen, *row.cells]


def read_overview(pupils: Sequence[Pupil]) -> Overview:
    player_ids = [pupil.pk for pupil in pupils]
    results = Result.objects.filter(player__in=player_ids)
    columns = [column for game in games() for column in _game_columns(game, results)]
    columns += [column for feature in features() for column in feature.class_columns(player_ids)]
    last_played = dict(results.values_list("player").annotate(Max("created")))
    rows = [
        PupilRow(
            pupil,
            _last_seen(pupil, last_played.get(pupil.pk)),
            [column.values.get(pupil.pk, "") for column in columns],
        )
        for pupil in sorted(pupils, key=lambda pupil: fold(pupil.player.name))
    ]
    return Overview([str(column.title) for column in columns], rows)


def _game_columns(game: GameConfig, results: QuerySet[Result]) -> Iterator[Column]:
    """The best is measured as on the game's first board, in private rooms and nights too."""
    results = results.filter(game=game.label)
    board = next(iter(game.boards()), None)
    counted = results.filter(hidden=False)
    if board and board.measure is not Measure.BEST_SCORE:
        counted = counted.filter(category__in=[*board.categories, *board.private_categories])
    by_player = counted.values_list("player")
    best: dict[int, str | int]
    if board and board.measure is Measure.FASTEST:
        best = {player: board.show(-ms) for player, ms in by_player.annotate(Min("duration_ms"))}
    elif board and board.measure is Measure.TOTAL_SCORE:
        best = dict(by_player.annotate(Sum("score")))
    else:
        best = dict(by_player.annotate(Max("score")))
    yield Column(_("%(game)s: best") % {"game": game.title}, best)
    played = dict(results.values_list("player").annotate(Count("pk")))
    yield Column(_("%(game)s: played") % {"game": game.title}, played)


def _last_seen(pupil: Pupil, last_played: datetime | None) -> datetime | None:
    """A player counts as seen when it is made, which is not so for a pupil."""
    user = pupil.player.user
    moments = [last_played]
    if user and user.last_login:
        moments += [user.last_login, pupil.player.last_seen]
    return max(filter(None, moments), default=None)


def as_cell(moment: datetime | None) -> str:
    """In a form that spreadsheets read as a date."""
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M}" if moment else ""
