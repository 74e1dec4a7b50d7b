"""Shares of what the hall has only so much of: rooms, bots, seats, places in a queue."""

from collections.abc import Callable
from math import ceil

from gamehall.limits.callers import Caller
from gamehall.refusal import Refused

Amount = int | Callable[[], int]
"""A function where it is a setting: `lambda: settings.MAX_ROOMS`."""


def read_amount(amount: Amount) -> int:
    return amount() if callable(amount) else amount


class Quota:
    """Decides who may take more. The game does the counting, by `Caller.owner`.

    A player or a key holds at most `per_owner`. An address may hold more, since a class of bots
    shares one. So that a loop which has filled `capacity` shuts nobody else out, a caller who is
    within `per_owner` may go a tenth beyond it, and one who is also established two tenths.
    """

    def __init__(self, *, capacity: Amount, per_owner: Amount) -> None:
        self._capacity = capacity
        self._per_owner = per_owner

    @property
    def ceiling(self) -> int:
        """The most that there can be, with the reserve."""
        return self._capacity_plus(tenths=2)

    def has_room(self, caller: Caller, *, own: int, total: int, wanted: int = 1) -> bool:
        """`own` is how much the caller holds, and `total` how much everyone does.

        Raises `Refused("tooManyRequests")` if it is the caller's own share that is used up.
        """
        per_owner = read_amount(self._per_owner)
        is_within_share = own + wanted <= per_owner
        if not (is_within_share or caller.is_anonymous):
            raise Refused(
                "tooManyRequests",
                "You have as many as one player may (%(most)s). Finish or close one first.",
                most=per_owner,
            )
        return total + wanted <= self._capacity_plus(tenths=is_within_share + caller.is_established)

    def _capacity_plus(self, *, tenths: int) -> int:
        capacity = read_amount(self._capacity)
        return capacity + tenths * ceil(capacity / 10)


def has_seat(caller: Caller, *, taken: int, capacity: int) -> bool:
    """A `Quota` of one seat each, for a caller who has none yet.

    Seats keep no address, so a caller without a player is taken to hold all of them.
    """
    own = taken if caller.is_anonymous else 0
    return Quota(capacity=capacity, per_owner=1).has_room(caller, own=own, total=taken)
