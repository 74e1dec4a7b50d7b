"""The time zone of a hall whose operator has named none."""

from zoneinfo import ZoneInfoNotFoundError

import tzlocal
from django.core.exceptions import ImproperlyConfigured


def default_time_zone(*, in_cluster: bool) -> str:
    """The machine's own. A cluster has UTC, since all its machines must begin a day together."""
    if in_cluster:
        return "UTC"
    try:
        # A machine that names no zone, such as a bare container, runs on UTC.
        return tzlocal.get_localzone_name() or "UTC"
    except ZoneInfoNotFoundError as error:
        raise ImproperlyConfigured(
            "This machine's time zone is unclear. Set GAMEHALL_TIME_ZONE, such as Europe/Berlin."
        ) from error
