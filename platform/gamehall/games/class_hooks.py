"""What a game or a feature shows in a class."""

from collections.abc import Mapping
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Column:
    """A column of the teacher's table."""

    title: StrOrPromise
    values: Mapping[int, str | int]
    """By player id. A pupil without one gets an empty cell."""


@dataclass(frozen=True)
class Link:
    title: StrOrPromise
    url: str
    detail: StrOrPromise = ""
