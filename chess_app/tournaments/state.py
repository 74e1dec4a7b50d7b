"""A tournament as it stands, read in a fixed number of queries and put in the rules' terms."""

from collections import defaultdict
from functools import cached_property

from django.db.models import F

from chess_app.tournaments.models import Entry, Pairing, Round, Tournament
from chess_app.tournaments.rules import keizer, round_robin
from chess_app.tournaments.rules.crosstable import (
    Cell,
    Crosstable,
    Outcome,
    Pair,
    Result,
    cells_of_round,
)
from chess_app.tournaments.rules.tie_breaks import Standing, rank


class State:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        rounds = list(tournament.rounds.all())
        self.started = [each for each in rounds if each.started]
        self.draft = next((each for each in rounds if not each.started), None)
        self._boards: dict[int, list[Pairing]] = defaultdict(list)
        for pairing in Pairing.objects.filter(round__in=rounds).annotate(game_key=F("game__key")):
            self._boards[pairing.round_id].append(pairing)
        self.entries = list(Entry.objects.filter(event=tournament).select_related("player"))

    def boards(self, of_round: Round) -> list[Pairing]:
        """Each has `game_key`, if it has a game."""
        return self._boards[of_round.pk]

    @cached_property
    def field(self) -> dict[int, Entry]:
        """Those who have a place, by pairing number.

        Until a Swiss ends, a late entry moves those with a lower rating down.
        """
        if self.tournament.ended or (self.tournament.is_round_robin and self.started):
            return dict(sorted({e.seat: e for e in self.entries if e.seat}.items()))
        listed = [e for e in self.entries if e.is_playing or self.is_on_record(e)]
        return dict(enumerate(sorted(listed, key=lambda entry: -(entry.rating or 0)), start=1))

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Pairing numbers by entry id."""
        return {entry.pk: number for number, entry in self.field.items()}

    @cached_property
    def names(self) -> dict[int, str]:
        """By entry id."""
        return {entry.pk: entry.shown_name for entry in self.entries}

    @cached_property
    def table(self) -> Crosstable:
        table: dict[int, list[Cell]] = {number: [] for number in self.field}
        for each in self.started:
            cells = cells_of_round((self._pair_of(b), Result(b.result)) for b in self.boards(each))
            for number, entry in self.field.items():
                unpaired = Outcome.REQUESTED_BYE if each.number in entry.byes else Outcome.ABSENT
                table[number].append(cells.get(number) or Cell(unpaired))
        return table

    @cached_property
    def standings(self) -> list[Standing]:
        return rank(self.table, round_robin=self.tournament.is_round_robin)

    @cached_property
    def ladder(self) -> list[keizer.Rung]:
        """A Keizer has this in place of `standings`."""
        return keizer.rank(self.table)

    @property
    def total_rounds(self) -> int:
        if self.tournament.is_keizer:
            return self.tournament.most_rounds
        if self.tournament.is_round_robin:
            return round_robin.rounds_for(len(self.field))
        return self.tournament.swiss_rounds

    @property
    def next_round(self) -> int:
        return len(self.started) + 1

    @property
    def pending(self) -> list[Pairing]:
        """The boards that are still playing."""
        return [b for each in self.started[-1:] for b in self.boards(each) if b.is_pending]

    @property
    def available(self) -> set[int]:
        """The pairing numbers of those who want to play the next round."""
        return {
            number
            for number, entry in self.field.items()
            if entry.is_playing and self.next_round not in entry.byes
        }

    @property
    def is_draft_outdated(self) -> bool:
        """Whether someone has come or gone since the draft was made."""
        if self.draft is None:
            return False
        boards = [
            {self.numbers.get(entry_id) for entry_id in (b.white_id, b.black_id) if entry_id}
            for b in self.boards(self.draft)
        ]
        if self.tournament.is_round_robin:
            due = round_robin.pair_round(len(self.field), self.next_round)
            return boards != [set(pair) for pair in due]
        if self.tournament.is_keizer:
            return not set().union(*boards) <= self.available
        return set().union(*boards) != self.available

    def is_on_record(self, entry: Entry) -> bool:
        """Whether they have a seat, or a board or a half-point bye in a round that has begun."""
        has_had_bye = any(bye < self.next_round for bye in entry.byes)
        return bool(entry.seat) or entry.pk in self._paired_ids or has_had_bye

    @cached_property
    def _paired_ids(self) -> set[int | None]:
        boards = [board for each in self.started for board in self.boards(each)]
        return {entry_id for board in boards for entry_id in (board.white_id, board.black_id)}

    def _pair_of(self, board: Pairing) -> Pair:
        black = self.numbers[board.black_id] if board.black_id else None
        return Pair(self.numbers[board.white_id], black)
