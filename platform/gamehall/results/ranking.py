"""Reads a page of a board. Every query walks the index `ranking` from the top."""

from dataclasses import dataclass

from django.db.models import QuerySet

from gamehall.identity.models import Player
from gamehall.results.boards import Board, Measure
from gamehall.results.models import Standing


@dataclass(frozen=True)
class Place:
    rank: int
    player: Player
    value: str


class Ranking:
    """Equal merit shares a rank, and the next rank is skipped: 1, 2, 2, 4."""

    def __init__(self, board: Board, period: str, among: QuerySet[Player] | None = None) -> None:
        self.board = board
        self.standings = Standing.objects.filter(board=board.key, period=period)
        if among is not None:
            self.standings = self.standings.filter(player__in=among)
        if board.min_score is not None and board.measure is not Measure.FASTEST:
            # Standings may have been stored before the board had a minimum.
            self.standings = self.standings.filter(merit__gte=board.min_score)
        self.best_first = self.standings.order_by("-merit", "player_id")

    def places(self, start: int, count: int) -> list[Place]:
        rows = list(self.best_first.select_related("player")[start : start + count])
        # The first row may share its rank with rows of the page before.
        ranks = {rows[0].merit: self._rank(rows[0].merit)} if start and rows else {}
        return [
            Place(ranks.setdefault(row.merit, rank), row.player, self.board.show(row.merit))
            for rank, row in enumerate(rows, start + 1)
        ]

    def place_of(self, player: Player) -> Place | None:
        for merit in self.standings.filter(player=player).values_list("merit", flat=True):
            return Place(self._rank(merit), player, self.board.show(merit))
        return None

    def _rank(self, merit: int) -> int:
        return self.standings.filter(merit__gt=merit).count() + 1
