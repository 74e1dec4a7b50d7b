"""Whether the hall takes guests. `gamehall.access.gate` changes it."""

from gamehall.database.prepared import PreparedQuery
from gamehall.identity.models import HallSettings

_STORED = PreparedQuery(lambda pk: HallSettings.objects.filter(pk=pk))


def is_members_only() -> bool:
    """Queries the database, so a change by any node or command holds from the next request."""
    stored = _STORED.first(HallSettings.ONLY_ROW)
    return stored is not None and stored.members_only
