"""Tells namesakes apart."""

from collections.abc import Iterable, Mapping
from itertools import chain, count


def number_namesakes(wanted: Mapping[int, str], taken: Iterable[str] = ()) -> dict[int, str]:
    """The first to want a free name gets it. The second Anna is `Anna (2)`."""
    given, names = set(taken), {}
    for key, name in wanted.items():
        choices = chain([name], (f"{name} ({number})" for number in count(2)))
        names[key] = next(choice for choice in choices if choice not in given)
        given.add(names[key])
    return names
