"""Rate limits, counted in memory on a single node and in Redis on several."""

from collections.abc import Callable
from functools import cache

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from gamehall.refusal import Refused, Unavailable


@cache
def _limiter() -> FixedWindowRateLimiter:
    if not settings.REDIS_URL:
        return FixedWindowRateLimiter(MemoryStorage())
    storage = RedisStorage(
        f"async+{settings.REDIS_URL}", wrap_exceptions=True, implementation="redispy"
    )
    return FixedWindowRateLimiter(storage)


class RateLimit:
    """At most `per_minute` of something from one client, all usable at once.

    Give a function where the rate is a setting: `lambda: settings.JOINS_PER_MINUTE`.
    """

    def __init__(self, things: str, per_minute: int | Callable[[], int]) -> None:
        self.things = things
        self._per_minute = per_minute if callable(per_minute) else lambda: per_minute

    async def spend(self, client: str) -> None:
        """Count one. Raises `Refused("tooManyRequests")` once the minute's share is gone."""
        rate = RateLimitItemPerMinute(self._per_minute())
        try:
            allowed = await _limiter().hit(rate, self.things, client)
        except StorageError as error:
            raise Unavailable from error
        if not allowed:
            raise Refused("tooManyRequests", f"Too many {self.things}. Try again in a minute.")

    def spend_for(self, request: HttpRequest, on: str = "") -> None:
        """`spend` for the address of a request, in a view that is not async."""
        async_to_sync(self.spend)(request.META["REMOTE_ADDR"] + (on and f" {on}"))
