"""Keeps apart the cookies of halls that share a host name, since browsers ignore the port.

Each cookie's name ends in the hall's `COOKIE_TAG`.
"""

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session


class _MessageCookie(cookie.CookieStorage):
    cookie_name = f"messages_{settings.COOKIE_TAG}"


class MessageStorage(fallback.FallbackStorage):
    """Django's default storage, whose cookie has no setting for its name."""

    storage_classes = (_MessageCookie, session.SessionStorage)
