"""Sorts a driver's errors into outages, which pass, and faults, which no retry mends."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError, OperationalError, connection
from django.db.utils import DatabaseErrorWrapper


class SortingErrorWrapper(DatabaseErrorWrapper):
    """Raises `OperationalError` exactly when `is_outage` holds for the driver's error."""

    def __init__(self, wrapper: Any, is_outage: Callable[[Any], bool]) -> None:
        super().__init__(wrapper)
        self._is_outage = is_outage

    def __exit__(
        self,
        kind: type[BaseException] | None,
        cause: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        try:
            super().__exit__(kind, cause, traceback)
        except DatabaseError as error:
            is_outage = self._is_outage(cause)
            if is_outage == isinstance(error, OperationalError):
                raise
            raise (OperationalError if is_outage else DatabaseError)(*error.args) from cause


@contextmanager
def naming_database_errors() -> Iterator[None]:
    """Turns the traceback of a database that is damaged or away into one line."""
    try:
        yield
    except DatabaseError as error:
        name, cause = connection.settings_dict["NAME"], str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database {name}: {cause}") from error
