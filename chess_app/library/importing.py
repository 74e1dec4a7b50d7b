"""Stores and removes lichess's puzzles, in transactions so short that no game notices them."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from django.db import connection, transaction

from chess_app.library.models import ImportedPuzzle
from chess_app.library.rules.rows import BadRow, Fault, Row

ROWS_IN_A_STEP = 500
# bulk_create would hold the write lock while it builds its statement, which takes far longer.
INSERT = (
    f"INSERT INTO {ImportedPuzzle._meta.db_table} (key, fen, moves, rating, theme, difficulty) "
    "VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"
)


@dataclass
class Tally:
    """What an import has done so far, which holds also if it is cut short."""

    taken: int = 0
    known: int = 0
    """Those that the library had already."""
    skipped: Counter[Fault] = field(default_factory=Counter)
    first_lines: dict[Fault, int] = field(default_factory=dict)

    @property
    def good(self) -> int:
        return self.taken + self.known

    def faults(self) -> list[tuple[str, int, int]]:
        """Each reason in English, how many lines it was found in, and the first of them."""
        return [(each.value, count, self.first_lines[each]) for each, count in self.skipped.items()]


def import_rows(rows: Iterable[Row], tally: Tally, most: int | None = None) -> None:
    """Stops after `most` good rows. Known ones count, so that a repeat changes nothing."""
    rest = iter(rows)
    while True:
        room = ROWS_IN_A_STEP if most is None else min(ROWS_IN_A_STEP, most - tally.good)
        batch: list[Row] = []
        try:
            batch.extend(islice(rest, room))
        finally:
            # What stood before the damage in a file is kept.
            _store(batch, tally)
        if not batch:
            return


def _store(batch: list[Row], tally: Tally) -> None:
    """The checking takes most of the time. It holds no lock, and known rows are spared it."""
    keys = [row.key for row in batch]
    known = set(ImportedPuzzle.objects.filter(key__in=keys).values_list("key", flat=True))
    new, good, taken = [], len(batch), 0
    for key, row in zip(keys, batch, strict=True):
        try:
            if key not in known:
                new.append((key, *row.checked()))
        except BadRow as bad:
            good -= 1
            tally.skipped[bad.fault] += 1
            tally.first_lines.setdefault(bad.fault, row.line)
    if new:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(INSERT, new)
            taken = cursor.rowcount
    tally.taken += taken
    tally.known += good - taken


def remove_imported() -> int:
    """Returns how many. Sets keep theirs, since they hold copies."""
    removed, rows = 0, ImportedPuzzle.objects.order_by("pk")
    while batch := list(rows.values_list("pk", flat=True)[:ROWS_IN_A_STEP]):
        began = time.monotonic()
        removed += rows.filter(pk__range=(batch[0], batch[-1])).delete()[0]
        # On SQLite another process only polls for the lock, and would never find it free.
        time.sleep(2 * (time.monotonic() - began))
    return removed
