"""Keeps a page of a list quick when its table holds years."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Func, IntegerField, OuterRef, QuerySet, Subquery


class KeysFirstPaginator(Paginator[Any]):
    """Sorts only the keys, which an index often holds, and then reads the rows of one page."""

    def page(self, number: int | str) -> Page[Any]:
        page, rows = super().page(number), self.object_list
        assert isinstance(rows, QuerySet) and isinstance(page.object_list, QuerySet)
        keys = list(page.object_list.values_list("pk", flat=True))
        page.object_list = rows.filter(pk__in=keys)
        return page


def count_of(rows: QuerySet[Any], pointing_by: str) -> Subquery:
    """As `Count`, which would group the whole table, but only for the rows that are read."""
    own = rows.filter(**{pointing_by: OuterRef("pk")}).order_by()
    return Subquery(own.values(n=Func("pk", function="COUNT", output_field=IntegerField())))
