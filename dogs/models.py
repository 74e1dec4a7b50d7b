from django.db import models
from django.utils.translation import gettext_lazy as _

from gamehall.results.models import Result


class Snapshot(models.Model):
    """A session as it last stood. `dogs.live.snapshots` has the format."""

    room = models.CharField(_("room"), max_length=200)
    content = models.TextField()
    saved = models.DateTimeField(_("saved"), auto_now=True)
    damage = models.TextField(_("damage"), blank=True)
    """Why it could not be read. Such a row is kept aside, and never loaded or replaced."""

    class Meta:
        verbose_name = _("snapshot")
        verbose_name_plural = _("snapshots")
        constraints = [
            models.UniqueConstraint(
                fields=["room"], condition=models.Q(damage=""), name="one_snapshot_a_room"
            )
        ]

    def __str__(self) -> str:
        return self.room


class Record(Result):
    class Meta:
        proxy = True
        verbose_name = _("record")
        verbose_name_plural = _("records")


class RunDetails(models.Model):
    """What dogs knows of a result beyond the hall's fields. Older results have none."""

    # The database holds no constraint. Django's cascade deletes the row with its result.
    result = models.OneToOneField(
        Result, models.CASCADE, primary_key=True, related_name="dogs_run", db_constraint=False
    )
    map_id = models.CharField(max_length=100)
    room = models.CharField(max_length=32, blank=True, db_index=True)
    """The code of a private room, or the key of a hunt."""
    dash = models.BooleanField()
    ending = models.CharField(max_length=20)
    """A `dogs.rules.events.Ending`."""

    def __str__(self) -> str:
        return self.map_id


class ClosedRoom(models.Model):
    """A private room or a hunt that may not open again yet."""

    code = models.CharField(_("code"), max_length=32, unique=True)
    until = models.DateTimeField(_("closed until"))

    class Meta:
        verbose_name = _("closed room")
        verbose_name_plural = _("closed rooms")

    def __str__(self) -> str:
        return self.code
