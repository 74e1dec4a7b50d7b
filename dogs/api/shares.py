"""Each caller's share of the joins and of the private rooms."""

from django.conf import settings

from gamehall.limits import Quota, RateLimit

JOINS = RateLimit("joins", per_minute=lambda: settings.JOINS_PER_MINUTE)
LOOKS = RateLimit("looks into private sessions", per_minute=lambda: settings.JOINS_PER_MINUTE)
"""Slows the guessing of codes. It is apart from the joins, since a big screen has no player."""
RIVALS_ROOMS = Quota(capacity=lambda: settings.DOGS_MAX_RIVALS_ROOMS, per_owner=10)
PRIVATE_ROOMS = Quota(capacity=lambda: settings.DOGS_MAX_PRIVATE_SESSIONS, per_owner=10)
