"""Shares of what the hall has only so much of: rooms, bots, seats, places in a queue."""

from collections.abc import Callable
from math import ceil

from gamehall.limits.callers import Caller
from gamehall.refusal import Refused

RESERVE = 0.1
"""The size of each of the two reserves, as a part of the capacity."""

Amount = int | Callable[[], int]
"""A function where it is a setting: `lambda: settings.MAX_ROOMS`."""


def read_amount(amount: Amount) -> int:
    return amount() if callable(amount) else amount


class Quota:
    """Decides who may take more. The game does the counting, by `Caller.owner`.

    A player or a key holds at most `per_owner`. An address may hold more, since a class of bots
    shares one, but only within `capacity`. Beyond that lie two reserves: the first for every owner
    who is within `per_owner`, and the second for those of them who are known and no newcomers.
    """

    def __init__(self, *, capacity: Amount, per_owner: Amount) -> None:
        self._capacity = capacity
        self._per_owner = per_owner

    def has_room(self, caller: Caller, *, own: int, total: int, wanted: int = 1) -> bool:
        """`own` is how much the caller holds, and `total` how much everyone does.

        Raises `Refused("tooManyRequests")` if it is the caller's own share that is used up.
        """
        capacity, per_owner = read_amount(self._capacity), read_amount(self._per_owner)
        if own + wanted <= per_owner:
            reserves = 1 if caller.is_anonymous or caller.is_newcomer else 2
            capacity += reserves * ceil(capacity * RESERVE)
        elif not caller.is_anonymous:
            raise Refused(
                "tooManyRequests",
                "You have as many as one player may (%(most)s). Finish or close one first.",
                most=per_owner,
            )
        return total + wanted <= capacity
