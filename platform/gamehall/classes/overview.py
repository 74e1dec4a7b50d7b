"""The teacher's table. Its queries do not grow with the pupils."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import compress, groupby
from typing import NamedTuple

from django.db.models import Count, Max, Min, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from gamehall.classes.lists.naming import fold
from gamehall.classes.models import Pupil
from gamehall.games import GameConfig, features, games
from gamehall.games.class_hooks import Column, Roster
from gamehall.results.boards import Board, Measure
from gamehall.results.models import Result


@dataclass(frozen=True)
class PupilRow:
    pupil: Pupil
    last_seen: datetime | None
    cells: list[str | int]
    is_shared: bool


@dataclass(frozen=True)
class Overview:
    titles: list[str]
    rows: list[PupilRow]

    def for_page(self) -> "Overview":
        """Without the empty columns, which would push the others out of sight."""
        used = [any(cells) for cells in zip(*(row.cells for row in self.rows), strict=True)]
        rows = [replace(row, cells=list(compress(row.cells, used))) for row in self.rows]
        return Overview(list(compress(self.titles, used)), rows)

    def for_spreadsheet(self) -> Iterator[list[object]]:
        yield [_("Name"), _("Listed as"), _("Username"), _("Last seen"), *self.titles]
        for row in self.rows:
            pupil, last_seen = row.pupil, as_cell(row.last_seen)
            yield [pupil.player.name, pupil.listed_name, pupil.username, last_seen, *row.cells]


class Tally(NamedTuple):
    """One player's results of one kind."""

    player: int
    game: str
    category: str
    hidden: bool
    played: int
    best_score: int
    total_score: int
    fastest_ms: int
    latest: datetime


def read_overview(roster: Roster, pupils: Sequence[Pupil]) -> Overview:
    tallies = _read_tallies(roster.player_ids)
    columns = [column for game in games() for column in _game_columns(game, tallies, roster)]
    columns += [column for feature in features() for column in feature.columns_in_class(roster)]
    last_played = {player: max(t.latest for t in own) for player, own in _by_player(tallies)}
    rows = [
        PupilRow(
            pupil,
            _last_seen(pupil, last_played.get(pupil.pk)),
            [column.values.get(pupil.pk, "") for column in columns],
            pupil.pk in roster.shared,
        )
        for pupil in sorted(pupils, key=lambda pupil: fold(pupil.player.name))
    ]
    return Overview([str(column.title) for column in columns], rows)


def _read_tallies(player_ids: Sequence[int]) -> list[Tally]:
    """It names no game, or SQLite would go through all the hall's results of that game."""
    results = Result.objects.filter(player__in=player_ids).order_by("player")
    tallies = results.values_list("player", "game", "category", "hidden").annotate(
        Count("pk"), Max("score"), Sum("score"), Min("duration_ms"), Max("created")
    )
    return [Tally(*each) for each in tallies]


def _by_player(tallies: Iterable[Tally]) -> Iterator[tuple[int, Iterator[Tally]]]:
    return groupby(tallies, lambda tally: tally.player)


def _game_columns(game: GameConfig, tallies: Sequence[Tally], roster: Roster) -> Iterator[Column]:
    """The best is measured as on the game's first board, in private rooms and nights too.

    A shared pupil has only the best that the board itself shows.
    """
    tallies = [tally for tally in tallies if tally.game == game.label]
    board = next(iter(game.boards()), None)
    counted = [
        tally
        for tally in tallies
        if not tally.hidden
        if tally.player not in roster.shared
        or (board and board.counts(tally.category, tally.best_score))
    ]
    if board and (board.private_categories or board.measure is not Measure.BEST_SCORE):
        categories = {*board.categories, *board.private_categories}
        counted = [tally for tally in counted if tally.category in categories]
    best = {player: _best_of(own, board) for player, own in _by_player(counted)}
    yield Column(_("%(game)s: best") % {"game": game.title}, best)
    played = {
        player: sum(t.played for t in own)
        for player, own in _by_player(tallies)
        if player not in roster.shared
    }
    yield Column(_("%(game)s: played") % {"game": game.title}, played)


def _best_of(tallies: Iterable[Tally], board: Board | None) -> str | int:
    if board and board.measure is Measure.FASTEST:
        return board.show(-min(tally.fastest_ms for tally in tallies))
    if board and board.measure is Measure.TOTAL_SCORE:
        return sum(tally.total_score for tally in tallies)
    return max(tally.best_score for tally in tallies)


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
