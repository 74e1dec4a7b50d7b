"""Fair shares: one caller's loop uses up that caller's share, and nobody else's."""

from gamehall.limits.callers import Caller, caller_of
from gamehall.limits.quotas import Quota, has_seat
from gamehall.limits.rates import RateLimit

__all__ = ["Caller", "Quota", "RateLimit", "caller_of", "has_seat"]
