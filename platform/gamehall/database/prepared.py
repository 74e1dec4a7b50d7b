"""Queries that are compiled once. Django takes longer to write a small query than to run it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)

_VALUE = object()


class PreparedQuery(Generic[M]):
    """`PreparedQuery(lambda key: Game.objects.filter(key=key)).first("abc")`.

    `build` is called once, with a stand-in for a number or a text. It may filter and order, but
    not use `select_related`.
    """

    def __init__(self, build: Callable[[Any], QuerySet[M]]) -> None:
        self._build = build

    def first(self, value: int | str | None) -> M | None:
        rows, sql, parameters = self._compiled
        filled = [value if each is _VALUE else each for each in parameters]
        return next(iter(rows.raw(sql, filled)), None)

    @cached_property
    def _compiled(self) -> tuple[QuerySet[M], str, tuple[Any, ...]]:
        rows = self._build(RawSQL("%s", [_VALUE]))
        return rows, *rows[:1].query.sql_with_params()
