from django.conf import settings
from django.db import models
from django.utils import timezone

from gamehall.identity.names import MAX_NAME_LENGTH


class Player(models.Model):
    """A person in the hall: a guest known by a session cookie, until they set a password."""

    name = models.CharField(max_length=MAX_NAME_LENGTH)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, verbose_name="account"
    )
    banned = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.name
