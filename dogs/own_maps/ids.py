"""A map's id stays the same. Each save makes an edition, which never changes and has its own id.

Games are played on editions, so a `mapId` of the API always means the same town.
"""

import re

_OWN = re.compile("(own-[0-9a-f]{12})(-[0-9]{1,9})?")


def map_of(some_id: str) -> str | None:
    """The id of the map that this is, or is an edition of. None if it has neither form."""
    return parts[1] if (parts := _OWN.fullmatch(some_id)) else None


def is_edition(some_id: str) -> bool:
    return map_of(some_id) not in (None, some_id)
