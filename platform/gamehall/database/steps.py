"""Long jobs as many short transactions, since on SQLite every other write waits for each."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

COMMIT_AFTER_S = 0.03
ROWS_IN_A_STEP = 100


def run_steps(steps: Iterable[object]) -> None:
    """Exhausts a generator, and may commit wherever it yields.

    So what it has read or locked before a `yield` may have changed after it. Inside a transaction
    of the caller's, nothing is committed.
    """
    rest, is_done = iter(steps), False
    while not is_done:
        with transaction.atomic():
            commit_at = time.monotonic() + COMMIT_AFTER_S
            is_done = all(time.monotonic() < commit_at for _ in rest)


def deleting(rows: QuerySet[Any]) -> Iterator[None]:
    """The steps that delete these rows."""
    while batch := list(rows.order_by().values_list("pk", flat=True)[:ROWS_IN_A_STEP]):
        rows.filter(pk__in=batch).delete()
        yield


def in_batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """For a statement each. The search for them, which may be long, holds no lock."""
    found = list(rows.order_by().values_list("pk", flat=True))
    for start in range(0, len(found), ROWS_IN_A_STEP):
        yield rows.filter(pk__in=found[start : start + ROWS_IN_A_STEP])


def delete_in_steps(rows: QuerySet[Any]) -> None:
    for batch in in_batches(rows):
        batch.delete()
