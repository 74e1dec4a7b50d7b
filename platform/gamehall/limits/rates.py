"""Rate limits, counted in memory on a single node and in Redis on several."""

import time
from functools import cache
from math import ceil

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from gamehall.limits.callers import Caller, caller_of
from gamehall.limits.quotas import Amount, read_amount
from gamehall.refusal import Refused, Unavailable, gettext_noop

NEWCOMERS_SHARES = 3
_TOO_MANY = gettext_noop("Too many tries. Try again in a minute.")


@cache
def _limiter() -> FixedWindowRateLimiter:
    if not settings.REDIS_URL:
        return FixedWindowRateLimiter(MemoryStorage())
    from gamehall.database.redis import open_pool  # Only gamehall[cluster] brings redis-py.

    storage = RedisStorage(
        f"async+{settings.REDIS_URL}",
        wrap_exceptions=True,
        implementation="redispy",
        connection_pool=open_pool(),  # type: ignore[arg-type]
    )
    return FixedWindowRateLimiter(storage)


class TooMany(Refused):
    """Programs are told which rate they met. People are not: it is whatever they just did."""

    def __init__(self, things: str, retry_after_s: int) -> None:
        super().__init__("tooManyRequests", _TOO_MANY)
        self.message = f"Too many {things}. Try again in a minute."
        self.retry_after_s = retry_after_s


class RateLimit:
    """At most `per_minute` of something from one caller, all usable at once."""

    def __init__(self, things: str, per_minute: Amount) -> None:
        self.things = things
        self._per_minute = per_minute

    async def spend(self, client: str | Caller, on: str = "") -> None:
        """Count one, apart for each `on`. Raises `Refused("tooManyRequests")` past the share.

        The newcomers of one address also have a share in common. What a caller's own share refuses
        is not charged to that, so it takes more than one loop to use it up.
        """
        if isinstance(client, str):
            return await self._hit(client, on)
        await self._hit(client.owner, on)
        if client.is_newcomer:
            await self._hit(f"newcomers:{client.address}", on, shares=NEWCOMERS_SHARES)
        return None

    def spend_for(self, request: HttpRequest, on: str = "") -> None:
        """`spend` for the caller of a request, in a view that is not async."""
        async_to_sync(self.spend)(caller_of(request), on)

    async def _hit(self, client: str, on: str, shares: int = 1) -> None:
        rate = RateLimitItemPerMinute(shares * read_amount(self._per_minute))
        try:
            if await _limiter().hit(rate, self.things, client, on):
                return None
            window = await _limiter().get_window_stats(rate, self.things, client, on)
            wait_s = ceil(window.reset_time - time.time())
            if wait_s > rate.get_expiry() + 1:
                # The window began before the clock was set back.
                return await _limiter().clear(rate, self.things, client, on)
        except StorageError as error:
            raise Unavailable from error
        raise TooMany(self.things, max(1, wait_s))
