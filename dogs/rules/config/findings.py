"""What a check reports, and how it walks a document that may have any shape."""

from typing import Any, NamedTuple


class Finding(NamedTuple):
    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def list_at(parent: Any, key: str) -> list[Any]:
    """Empty unless `parent` is an object with a list under that key."""
    items = parent.get(key) if isinstance(parent, dict) else None
    return items if isinstance(items, list) else []
